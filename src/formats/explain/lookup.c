/* From a name that a person types to its technique. */
#include <ctype.h>
#include <string.h>

#include "algo/sudoku/logic/practice.h"
#include "formats/explain/words.h"

struct name {
    const char *text;
    enum technique technique;
};

/* What other solvers and the forums call them. */
static const struct name aliases[] = {
    {"full-house", LAST_CELL},
    {"last-digit", LAST_CELL},
    {"hidden-single", BOX_SINGLE},
    {"cross-hatching", BOX_SINGLE},
    {"sole-candidate", NAKED_SINGLE},
    {"pointing-pair", POINTING},
    {"pointing-triple", POINTING},
    {"locked-candidates", POINTING},
    {"claiming-pair", CLAIMING},
    {"box-line-reduction", CLAIMING},
    {"naked-triplet", NAKED_TRIPLE},
    {"hidden-triplet", HIDDEN_TRIPLE},
    {"y-wing", XY_WING},
    {"ur", UNIQUE_RECTANGLE},
    {"bug", UNIVERSAL_GRAVE},
    {"bug+1", UNIVERSAL_GRAVE},
    {"ape", PAIR_EXCLUSION},
    {"kite", TWO_STRING_KITE},
    {"2-string-kite", TWO_STRING_KITE},
    {"turbot", TURBOT_FISH},
    {"nice-loop", ALTERNATING_CYCLE},
    {"aic", ALTERNATING_CHAIN},
    {"alternating-inference-chain", ALTERNATING_CHAIN},
    {"forcing-chain", CELL_FORCING},
    {"unit-forcing-chains", REGION_FORCING},
    {"forcing-net", DYNAMIC_CHAIN},
    {"er", EMPTY_RECTANGLE},
    {"finned-fish", FINNED_X_WING},
    {"sashimi", FINNED_X_WING},
    {"colouring", SIMPLE_COLOURING},
    {"coloring", SIMPLE_COLOURING},
    {"simple-coloring", SIMPLE_COLOURING},
    {"simple-colors", SIMPLE_COLOURING},
    {"als", ALS_XZ},
    {"almost-locked-sets", ALS_XZ},
};

/* Case, spaces, hyphens and a plural make no difference. */
static struct phrase bare(const char *name)
{
    struct phrase letters = {""};
    size_t length = 0;
    for (; *name != '\0' && length + 1 < sizeof letters.text; name++)
        if (strchr(" -_/", *name) == NULL)
            letters.text[length++] = (char)tolower((unsigned char)*name);
    if (length > 0 && letters.text[length - 1] == 's')
        letters.text[length - 1] = '\0';
    return letters;
}

/* How many letters must be added, dropped or changed. */
static int distance(const char *one, const char *other)
{
    int row[sizeof(struct phrase)], length = (int)strlen(other);
    for (int i = 0; i <= length; i++)
        row[i] = i;
    for (; *one != '\0'; one++) {
        int diagonal = row[0]++;
        for (int i = 1; i <= length; i++) {
            int changed = diagonal + (*one != other[i - 1]);
            diagonal = row[i];
            row[i] = min_int(changed, min_int(row[i], row[i - 1]) + 1);
        }
    }
    return row[length];
}

/* The start of a name, as "sword" is, comes nearer than any slip of two letters. */
static int gap_between(const char *typed, const char *name)
{
    int gap = 2 * distance(typed, name);
    return strlen(typed) > 2 && text_after(name, typed) != NULL ? min_int(gap, 3) : gap;
}

bool technique_named(const char *text, enum technique *technique, struct error *error)
{
    struct name nearest = {"", LAST_CELL};
    int least = -1;
    for (int i = 0; i < TECHNIQUES + COUNT_OF(aliases); i++) {
        struct name each = i < TECHNIQUES ? (struct name){techniques[i].name, (enum technique)i}
                                          : aliases[i - TECHNIQUES];
        int gap = gap_between(bare(text).text, bare(each.text).text);
        if (technique_has_practice(each.technique) && (least < 0 || gap < least)) {
            nearest = each;
            least = gap;
        }
    }
    *technique = nearest.technique;
    return least == 0 ||
           error_set(error,
                     _("there is no practice for '%1$s'; the nearest name is '%2$s', and "
                       "termgames-techniques(7) has them all"),
                     text, nearest.text);
}
