/** The controls that narrow and order the found words. */

import { letterCount, t } from "../../../language/messages";
import { knowsCommon, solution } from "../../../state/answer";
import { IconButton } from "../../../ui/Button";
import { Segments, Select, TextBox, Toggle } from "../../../ui/fields";
import { Icon } from "../../../ui/Icon";
import { Menu } from "../../../ui/Menu";
import { type Listing, LONG } from "./filters";

export function SearchBox({ listing: { filters, filter } }: { listing: Listing }) {
  return (
    <span class="search">
      <Icon name="search" />
      <TextBox
        inputMode="search"
        aria-label={t("Filter")}
        placeholder={t("Filter, or check a word")}
        value={filters.search}
        onText={(search) => filter({ search })}
      />
    </span>
  );
}

export function FilterMenu({ listing: { filters, filter } }: { listing: Listing }) {
  const { order, length, commonOnly } = filters;
  return (
    <Menu icon="filter" label={t("Sort and narrow")} isActive={length > 0 || commonOnly}>
      <Select
        label={t("Sort by")}
        choices={[
          ["", t("Usual order")],
          ["score", t("Score")],
          ["length", t("Length")],
          ["alphabet", t("Alphabet")],
        ]}
        value={order}
        onChoose={(order) => filter({ order })}
      />
      <Select
        label={t("Length")}
        choices={[
          ["0", t("Any")],
          ...[2, 3, 4, 5, 6, 7].map((count) => [`${count}`, letterCount(count)] as const),
          [
            `${LONG}`,
            t("{min, plural, one {# letter or more} other {# letters or more}}", { min: LONG }),
          ],
        ]}
        value={`${length}`}
        onChoose={(choice) => filter({ length: Number(choice) })}
      />
      {knowsCommon.value && (
        <Toggle
          label={t("Common only")}
          isOn={commonOnly}
          onSwitch={(on) => filter({ commonOnly: on })}
        />
      )}
    </Menu>
  );
}

/** Says what the list has been narrowed to. */
export function FilterBar({ listing: { filters, filter, listed } }: { listing: Listing }) {
  const [{ tile }, { words = [], board = [] }] = [filters, solution.value ?? {}];
  const letter = (tile && board[tile.cell[0]]?.[tile.cell[1]]) ?? "";
  const share = t("{count, plural, one {Showing # word} other {Showing # words}}", {
    count: listed.length,
  });
  return (
    <div class="filter-bar" aria-live="polite">
      {tile && (
        <Segments
          label={t("Words that touch the tile")}
          choices={[
            ["start", t("Start on {letter}", { letter })],
            ["through", t("Through {letter}", { letter })],
          ]}
          value={tile.through ? "through" : "start"}
          onChoose={(how) => filter({ tile: { ...tile, through: how === "through" } })}
        />
      )}
      {listed.length < words.length && share}
      {tile && (
        <IconButton
          icon="close"
          label={t("Any tile")}
          onClick={() => filter({ tile: undefined })}
        />
      )}
    </div>
  );
}
