#include "games/sudoku/view/lessons.h"

const struct lesson lessons[] = {
    {LAST_CELL, N_("A row, column or box with one blank left."),
     N_("Every row, column and box holds each digit once. These are called houses. When a house"
        " has one blank left, count from 1 to 9: the digit that is missing goes there.")},
    {BOX_SINGLE, N_("A digit with one place left in a box."),
     N_("Pick a digit and a box that lacks it. Follow each row and column that already has the "
        "digit into the box, and rule those cells out. If one cell is left, the digit goes "
        "there.")},
    {LINE_SINGLE, N_("A digit with one place left in a row or column."),
     N_("Pick a row or column and a digit that it lacks. Rule out each blank whose box or "
        "crossing line already has that digit. If one cell is left, the digit goes there.")},
    {NAKED_SINGLE, N_("A cell that sees eight different digits."),
     N_("Two cells see each other if they share a house. The digits that a cell can still be "
        "are its candidates. Where a crowded row, column and box meet, a cell may see eight "
        "different digits, and must be the ninth.")},
    {DIRECT_POINTING, N_("A box keeps a digit to one line, which leaves it one place in the next."),
     N_("If a box has all its places for a digit in one line, that line's digit is in that box,"
        " even though you cannot say where. Use it as if it were placed: it may leave the next "
        "box only one place.")},
    {DIRECT_HIDDEN_PAIR, N_("Two digits need two cells, which leaves a third digit one place."),
     N_("If two digits have only the same two places in a house, they fill those cells. Treat "
        "the cells as taken, and a third digit may have only one place left in that house.")},
    {DIRECT_HIDDEN_TRIPLE, N_("Three digits need three cells, which leaves a fourth one place."),
     N_("If three digits have only three places between them in a house, they fill those cells."
        " Treat the cells as taken, and a fourth digit may have only one place left there.")},
    {POINTING, N_("A box has a digit in one line only, so the rest of the line has none."),
     N_("From here on you work with pencil marks, and a step strikes some of them out. If a box"
        " has all its marks for a digit in one line, the line's digit is in that box. Strike it"
        " from the rest of the line.")},
    {CLAIMING, N_("A line has a digit in one box only, so the rest of the box has none."),
     N_("This is pointing the other way round. If a row or column has all its marks for a digit"
        " in one box, the box's digit is on that line. Strike it from the rest of the box.")},
    {NAKED_PAIR, N_("Two cells of a row, column or box with the same two candidates."),
     N_("Look for two cells of a house with just the same two marks. One is the first digit and"
        " the other the second, whichever way round. Strike both digits from the rest of the "
        "house.")},
    {HIDDEN_PAIR, N_("Two digits with the same two places in a row, column or box."),
     N_("Look for two digits that are marked in just the same two cells of a house. They need "
        "both cells, so strike every other mark from those two.")},
    {NAKED_TRIPLE, N_("Three cells with three candidates between them."),
     N_("Three cells of a house with only three digits between them use those digits up. No "
        "cell needs to have all three: 12, 23 and 13 will do. Strike them from the rest of the "
        "house.")},
    {HIDDEN_TRIPLE, N_("Three digits with three places between them."),
     N_("Three digits that are marked in only three cells of a house need all three cells. "
        "Start from the digits with few places. Strike every other mark from those cells.")},
    {X_WING, N_("Two rows with a digit in the same two columns, or the reverse."),
     N_("Light up one digit, and look for two rows that have it in just the same two columns. "
        "Whichever corners are true, each column gets its digit from one of those rows. Strike "
        "it from the rest of both columns. Rows and columns can change roles.")},
    {SWORDFISH, N_("Three rows with a digit in the same three columns, or the reverse."),
     N_("This is an X-wing of three rows whose places for a digit lie in three columns. A row "
        "may have only two of the three. Strike the digit from the rest of those columns. Rows "
        "and columns can change roles.")},
    {XY_WING, N_("A cell of x and y that sees one of x and z, and one of y and z."),
     N_("Light up the cells with two candidates. Find a pivot of x and y that sees one cell of "
        "x and z, and another of y and z. Whatever the pivot is, one of those two is z. Strike "
        "z from the cells that see both.")},
    {XYZ_WING, N_("A cell of x, y and z that sees one of x and z, and one of y and z."),
     N_("This is an XY-wing whose pivot has z as well. Now any of the three may be z, so strike"
        " z only from the cells that see all three.")},
    {UNIQUE_RECTANGLE, N_("Four corners in two boxes that must not come down to two digits."),
     N_("If four blanks in two rows, two columns and two boxes came down to the same two "
        "digits, those could swap, and the puzzle would have two solutions. So some corner is "
        "another digit. If only one corner has more marks, strike the pair from it. If two "
        "have, one of their extras is true.")},
    {UNIVERSAL_GRAVE, N_("Nearly every blank has two candidates, so one of the extras is true."),
     N_("If every blank had two candidates, each twice in each of its houses, there would be "
        "two solutions or none. So where one cell has three, it is the digit that its houses "
        "have three times: strike its other marks. Where several have, one of those extras is "
        "true.")},
    {SKYSCRAPER, N_("Two parallel lines with two places for a digit, level at one end."),
     N_("A digit with two places in a house makes a strong link: if one is false, the other is "
        "true. Find two such links in parallel lines, level at one end. The level ends cannot "
        "both be true, so one of the other ends is. Strike the digit from the cells that see "
        "both.")},
    {TWO_STRING_KITE, N_("A row and a column with two places for a digit, tied in a box."),
     N_("Find a strong link on a digit in a row and another in a column, with one end of each "
        "in the same box. Those ends cannot both be true, so one of the far ends is. Strike the"
        " digit from the cell that sees both.")},
    {TURBOT_FISH, N_("Two either-or links on one digit, of which one is in a box."),
     N_("The skyscraper and the kite are one idea: two strong links on a digit, with an end of "
        "one seeing an end of the other. Here one link is in a box. Strike the digit from the "
        "cells that see both far ends.")},
    {EMPTY_RECTANGLE, N_("A box with a digit in one row and one column, and a link outside."),
     N_("Find a box whose marks for a digit all lie in one row and one column. Follow one of "
        "those lines out to a strong link, and cross that to its other end. Strike the digit "
        "from the cell that is level with that end, on the box's other line.")},
    {W_WING, N_("Two cells with the same two candidates, and a link on one between them."),
     N_("Find two cells with the same two candidates, x and y, that do not see each other. If "
        "every place for x in some house sees one of them, they cannot both be x. So one is y: "
        "strike y from the cells that see both.")},
    {REMOTE_PAIRS, N_("Four or more cells with the same two candidates, taking turns."),
     N_("Cells with the same two candidates take turns along a path where each sees the next. "
        "After four or six cells, the two ends differ. Strike both digits from the cells that "
        "see both ends.")},
    {SIMPLE_COLOURING, N_("One digit's either-or links, in two colours."),
     N_("Pick a digit, and give the two ends of each of its strong links opposite colours, as "
        "far as they connect. One colour is all true. If a colour sees itself, strike the digit"
        " from all of it. Otherwise strike it from the cells that see both colours.")},
    {FINNED_X_WING, N_("An X-wing with a place or two too many, in one box."),
     N_("Look for an X-wing that is spoilt by one or two more places, the fins, in the box of "
        "one corner. Either a fin is true or the X-wing is. Strike the digit where the X-wing "
        "would, but only in the box of the fins.")},
    {FINNED_SWORDFISH, N_("A swordfish with places to spare, in one box."),
     N_("Look for a swordfish that is spoilt by some more places in one box. Either one of "
        "those fins is true or the swordfish is. Strike the digit where the swordfish would, "
        "but only in the box of the fins.")},
    {NAKED_QUAD, N_("Four cells with four candidates between them."),
     N_("Four cells of a house with only four digits between them use those digits up. Look in "
        "houses with many blanks. Strike the four from the other cells.")},
    {HIDDEN_QUAD, N_("Four digits with four places between them."),
     N_("Four digits that are marked in only four cells of a house need all four cells. It "
        "shows only in a house that is nearly empty. Strike every other mark from those cells.")},
    {JELLYFISH, N_("Four rows with a digit in the same four columns, or the reverse."),
     N_("This is a fish of four rows whose places for a digit lie in four columns. Strike the "
        "digit from the rest of those columns. Rows and columns can change roles.")},
    {UNIQUE_LOOP, N_("A ring of six or more cells that must not come down to two digits."),
     N_("The unique rectangle holds for any ring of cells with two in each of its houses. They "
        "cannot all come down to the same two digits, so one of their extra marks is true.")},
    {PAIR_EXCLUSION, N_("Two cells cannot take both digits from a third that sees them."),
     N_("Take two cells, and try a digit in the first. The second cannot then be a digit that "
        "would empty a two-candidate cell that sees them both. If that leaves it nothing, "
        "strike the digit that you tried.")},
    {X_CHAIN, N_("Three or more either-or links on one digit."),
     N_("Suppose that one end of a strong link is false, so the other is true. That rules out "
        "the start of another link, and so on. Either the very first cell has the digit, or the"
        " last has. Strike it from the cells that see both.")},
    {XY_CHAIN, N_("A row of two-candidate cells that starts and ends on one digit."),
     N_("Suppose that a two-candidate cell is not z. Its other digit settles a two-candidate "
        "cell that it sees, and that one the next. If the path ends on z, one of its ends is z."
        " Strike z from the cells that see both.")},
    {X_CYCLE, N_("A ring of either-or links on one digit."),
     N_("If the end of an X-chain sees its start, it closes into a ring, and every second cell "
        "has the digit. In each house where one link meets the next, strike the digit from the "
        "other cells.")},
    {Y_CYCLE, N_("A ring of two-candidate cells, each sharing a digit with the next."),
     N_("If a path of two-candidate cells comes back to its start, the ring can be filled in "
        "just two ways. In both, each two neighbours hold the digit that they share. Strike it "
        "from the other cells that see them.")},
    {ALTERNATING_CHAIN, N_("Either-or links in cells and houses alike: one end is true."),
     N_("A chain may mix strong links in houses with those in cells, and change digit inside a "
        "cell. If its first mark is false, its last is true. Strike any mark that can stand "
        "with neither.")},
    {ALTERNATING_CYCLE, N_("A ring of either-or links in cells and houses alike."),
     N_("If the two ends of an alternating chain cannot both be true, it closes into a ring, "
        "and every second mark in it is true. Where one link meets the next in a house, strike "
        "that digit from the other cells.")},
    {ALS_XZ, N_("Two sets, each with one candidate to spare, that share two digits."),
     N_("An almost locked set is some cells of a house with one digit more than they are many. "
        "Find two that share x and z, where every x of one sees every x of the other. One set "
        "does without x, and so holds its z. Strike z from the cells that see every z of both.")},
    {NISHIO, N_("Try a digit in a cell, follow that digit alone, and see it fail."),
     N_("Suppose that a cell has a digit, and follow that digit alone: rule out what it sees, "
        "and place it wherever a house has one place left. If some house ends up with none, "
        "strike the mark that you started from.")},
    {CELL_FORCING, N_("Every candidate of a cell leads to the same thing."),
     N_("Take a cell with three or more candidates, and follow a chain from each. One of them "
        "is true, so whatever they all lead to is true as well.")},
    {REGION_FORCING, N_("Every place for a digit in a house leads to the same thing."),
     N_("Take a digit with three or more places in a house, and follow a chain from each. One "
        "of them is true, so whatever they all lead to is true as well.")},
    {DYNAMIC_CHAIN, N_("Forcing chains whose steps build on several earlier ones."),
     N_("Now keep every mark that your chain rules out, so that a later link can rest on "
        "several earlier ones. If an assumption ends in a contradiction, it is false. If every "
        "case of a cell or house ends alike, that is true.")},
};

const int lesson_count = COUNT_OF(lessons);

int lesson_number(enum technique technique)
{
    for (int i = 0; i < lesson_count; i++)
        if (lessons[i].technique == technique)
            return i + 1;
    return 0;
}
