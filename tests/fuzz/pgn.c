/* A PGN file. Where its games end must not depend on how it arrives. */
#include "fuzz.h"

#include "text.h"

static enum fk_split split_by_lines(struct fk_splitter *splitter, struct fk_text text,
                                    size_t *length)
{
    enum fk_split kind = FK_SPLIT_UNSURE;
    for (struct fk_text rest = text; kind == FK_SPLIT_UNSURE && rest.length > 0;) {
        cut_line(&rest);
        struct fk_text so_far = {text.start, text.length - rest.length};
        kind = fk_split_pgn(splitter, so_far, rest.length == 0, length);
    }
    return kind;
}

void fuzz(struct fk_catalog *catalog, struct fk_text text)
{
    struct fk_splitter *at_once = allocated(fk_splitter_new());
    struct fk_splitter *by_lines = allocated(fk_splitter_new());
    while ((text = text_after(text, fk_count_space(text))).length > 0) {
        size_t length = 0, length_by_lines = 0;
        enum fk_split kind = fk_split_pgn(at_once, text, true, &length);
        require(kind != FK_SPLIT_UNSURE && length > 0 && length <= text.length, "no game is found");
        require(split_by_lines(by_lines, text, &length_by_lines) == kind &&
                    length_by_lines == length,
                "a game of %zu bytes ends elsewhere when it comes a line at a time", length);
        struct record record = {
            .text = {text.start, length}, .place = {"-", 1, 1}, .format = INPUT_PGN};
        if (kind == FK_SPLIT_GAME)
            exercise_record(catalog, fk_builtin_variant(0), &record);
        text = text_after(text, length);
    }
    fk_splitter_free(at_once);
    fk_splitter_free(by_lines);
}
