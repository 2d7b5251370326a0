/* Telling the kinds of file apart, by how they begin. */
#include "formats/maze/unwrap/unwrap.h"

static const char *foreign_picture(const char *bytes)
{
    static const char *const signatures[][2] = {
        {"\xff\xd8\xff", "JPEG"}, {"GIF8", "GIF"}, {"RIFF", "WebP"}, {"BM", "BMP"}};
    for (int i = 0; i < COUNT_OF(signatures); i++)
        if (text_after(bytes, signatures[i][0]) != NULL)
            return signatures[i][1];
    return NULL;
}

static bool refuse_binary(struct reading *reading, const char *bytes)
{
    if (foreign_picture(bytes) != NULL)
        return error_set(reading->error, _("this is a %s picture; save it as PNG"),
                         foreign_picture(bytes));
    if (text_after(bytes, "PK") != NULL)
        return error_set(reading->error, _("this is not text; save a spreadsheet as CSV"));
    return error_at(reading->error, 1, _("this is not a text file, a PNG or a PBM"));
}

bool unwrap(struct reading *reading)
{
    struct lines ahead = line_source_ahead(&reading->input);
    const char *text = ahead.next;
    if (text_after(text, "\x89PNG") != NULL)
        return unwrap_png(reading);
    if (text[0] == 'P' && text[1] >= '1' && text[1] <= '6' && strchr(" \t\r\n#", text[2]) != NULL)
        return unwrap_pbm(reading);
    if (memchr(text, '\0', (size_t)min_int((int)(ahead.end - text), 64)) != NULL)
        return refuse_binary(reading, text);
    ahead.next = text += strspn(text, " \t\r\n");
    if (text_after(text, "<?xml") != NULL || text_after(text, "<svg") != NULL)
        return error_at(reading->error, 1, _("SVG is for printing, and cannot be read back"));
    if (text_after(text, "%PDF-") != NULL)
        return error_at(reading->error, 1, _("PDF is for printing, and cannot be read back"));
    if (text_after(text, "type ") != NULL && strstr(text, "height ") != NULL)
        return unwrap_moving_ai(reading);
    if (!notes_read_opening(reading))
        return false;
    ahead = line_source_ahead(&reading->input);
    lines_next(&ahead);
    if (room_list_starts(ahead.text, ahead.length))
        return unwrap_room_list(reading);
    return notes_opens_list(ahead.text, ahead.length) ? unwrap_lists(reading)
                                                      : unwrap_text(reading);
}
