#include "cli/printing.h"

const struct option_value printing_papers[] = {{"a4", NULL, NULL}, {"letter", NULL, NULL}, {0}};

bool printing_is_paged(const struct choices *choices)
{
    return choice_is(choices, "format", "pdf") || choice_is(choices, "format", "svg");
}

bool printing_chosen(const struct choices *choices, int64_t count, struct booklet *booklet,
                     struct error *error)
{
    static const char *const page_options[] = {"paper", "per-page", "title"};
    const bool pdf = choice_is(choices, "format", "pdf");
    const char *given = NULL, *title = choice_text(choices, "title");
    for (int i = 0; i < COUNT_OF(page_options); i++)
        given = choice_given(choices, page_options[i]) ? page_options[i] : given;
    *booklet = (struct booklet){
        .format = pdf ? PAPER_PDF : PAPER_SVG,
        .size = pdf || given != NULL ? (enum paper_size)choice_index(choices, "paper")
                                     : SIZE_LOOSE_SHEET,
        .per_page = (int)choice_number(choices, "per-page"),
        .title = *title != '\0' ? title : NULL,
        .answers =
            option_find(choices->specs, "solution") != NULL && choice_flag(choices, "solution"),
    };
    if ((pdf || choice_is(choices, "format", "png")) && cli_output_is_terminal())
        return error_set(error,
                         _("a terminal cannot show this; send it to a file, as in >puzzles.%s"),
                         choice_text(choices, "format"));
    if (!printing_is_paged(choices))
        return given == NULL || error_set(error, _("--%s needs --format pdf or svg"), given);
    if (count > BOOKLET_PUZZLES_MAX)
        return error_set(error,
                         plural("a booklet holds at most %d puzzle",
                                "a booklet holds at most %d puzzles", BOOKLET_PUZZLES_MAX),
                         BOOKLET_PUZZLES_MAX);
    struct error cause;
    return paper_check_text(booklet->format, title, &cause) ||
           error_set(error, _("the title cannot be printed: %s"), cause.text);
}
