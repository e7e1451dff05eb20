"""Every message is translated into every language, with the parts that its English has."""

import json
import subprocess
from string import Formatter

import pytest

from web.tools.paths import WEB
from web.tools.site import messages

# Given [locale, message] pairs, it prints each one's parts, or what is wrong with it.
PARTS_OF_ICU = """
import { readFileSync } from "node:fs";
import { IntlMessageFormat } from "intl-messageformat";

function partsOf(elements, locale) {
  const { pluralCategories } = new Intl.PluralRules(locale).resolvedOptions();
  // In the Romance languages, "many" is for millions alone.
  const needed = pluralCategories.filter((form) => form !== "many" || /pl|ru/.test(locale));
  return elements.flatMap(({ type, value, options, pluralType }) => {
    const lacking = pluralType ? needed.filter((form) => !options[form]) : [];
    if (lacking.length) throw new Error(`no plural form for ${lacking}`);
    const inner = Object.values(options ?? {}).flatMap((option) => partsOf(option.value, locale));
    return type === 0 || value === undefined ? [] : [value, ...inner];
  });
}

console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(([locale, message]) => {
  try {
    return [...new Set(partsOf(new IntlMessageFormat(message, locale).getAst(), locale))].sort();
  } catch (error) {
    return error.message;
  }
})));
"""


def icu_parts(locale, texts):
    command = ["node", "--input-type=module", "-e", PARTS_OF_ICU]
    pairs = json.dumps([[locale, text] for text in texts]).encode()
    done = subprocess.run(command, input=pairs, cwd=WEB, capture_output=True, check=True)
    return json.loads(done.stdout)


def python_parts(text):
    return {name for _, name, *_ in Formatter().parse(text) if name is not None}


def forms(text):
    return [text] if isinstance(text, str) else list(text)


@pytest.fixture(scope="module")
def english():
    return {name: [m.id for m in messages.english(name) if m.id] for name in messages.DOMAINS}


def test_the_pages_english_is_well_formed(english):
    parts = dict(zip(english["page"], icu_parts("en", english["page"]), strict=True))
    assert parts["Answer {place} of {all}"] == ["all", "place"]
    assert {text: fault for text, fault in parts.items() if isinstance(fault, str)} == {}


def test_a_malformed_message_would_be_seen():
    texts = ["{count, plural, one {# слово} other {# слов}}", "{count"]
    assert [type(parts) for parts in icu_parts("ru", texts)] == [str, str]


@pytest.mark.parametrize("code", messages.languages())
@pytest.mark.parametrize("domain", messages.DOMAINS)
def test_no_message_is_missing_or_left_over(english, code, domain):
    """If one is, run `python build.py messages`, and fill in what it leaves empty."""
    catalogue = messages.translated(code, domain)
    done = {m.id for m in catalogue if m.id and all(forms(m.string)) and not m.fuzzy}
    assert done ^ set(english[domain]) == set()


@pytest.mark.parametrize("code", messages.languages())
def test_a_translation_has_the_parts_of_its_english(code):
    page = json.loads(messages.for_the_page(code))
    wanted, given = icu_parts("en", page.keys()), icu_parts(code, page.values())
    assert [(text, b) for text, a, b in zip(page, wanted, given, strict=True) if a != b] == []
    for message in messages.translated(code, "solver"):
        parts = set().union(*map(python_parts, forms(message.id)))
        # The form for one thing may leave its number out.
        for form in forms(message.string) if message.id else ():
            assert parts - {"count"} <= python_parts(form) <= parts, message.id
