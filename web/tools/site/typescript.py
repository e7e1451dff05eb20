"""Python's types, as TypeScript sees their values once they have been through JSON."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import is_dataclass
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}
_SIMPLE |= {object: "unknown", Any: "unknown"}


class Declarations:
    """Collects a declaration for each alias, and for each class that `of` comes across.

    A class keeps its name, less any "Json" at the end: `MatchJson` is the page's `Match`.
    """

    def __init__(self, **aliases: object) -> None:
        self._names: dict[object, str] = {}
        self._texts: list[str] = []
        for name, alias in aliases.items():
            self._texts.append(f"export type {name} = {self.of(alias)};\n")
            self._names[alias] = name

    def __str__(self) -> str:
        return "\n".join(self._texts)

    def of(self, kind: Any) -> str:
        origin, parts = get_origin(kind), get_args(kind)
        if name := _SIMPLE.get(kind) or self._names.get(kind):
            return name
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(self.of, parts)))
        if origin in (list, Sequence) or (origin is tuple and ... in parts):
            item = self.of(parts[0])
            return f"({item})[]" if "|" in item else f"{item}[]"
        if origin is tuple:
            return f"[{', '.join(map(self.of, parts))}]"
        if origin in (dict, Mapping):
            return f"Record<{self.of(parts[0])}, {self.of(parts[1])}>"
        if is_typeddict(kind) or is_dataclass(kind) or hasattr(kind, "_fields"):
            return self._declare(kind)
        raise TypeError(f"{kind} has no form in JSON.")

    def _declare(self, kind: Any) -> str:
        name = str(kind.__name__).removesuffix("Json")
        if name in self._names.values():
            raise TypeError(f"Two types would be named {name}.")
        self._names[kind] = name
        optional = getattr(kind, "__optional_keys__", ())
        fields = [
            f"{field}{'?' if field in optional else ''}: {self.of(hint)}"
            for field, hint in get_type_hints(kind).items()
        ]
        if issubclass(kind, tuple):
            self._texts.append(f"export type {name} = [{', '.join(fields)}];\n")
        else:
            body = "".join(f"  {field};\n" for field in fields)
            self._texts.append(f"export interface {name} {{\n{body}}}\n")
        return name
