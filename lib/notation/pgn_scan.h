/* The splitter's state, shared by the part for a game's tags and the part for its turns. */
#ifndef FK_NOTATION_PGN_SCAN_H
#define FK_NOTATION_PGN_SCAN_H

#include "fairykit/pgn.h"
#include "notation/pgn_words.h"

enum stage {
    BEFORE_TAGS,
    AMONG_HEADINGS, /* so far there have only been brackets that hold no tag */
    AMONG_TAGS,
    AMONG_REMARKS, /* stray text that an empty line parts from the tags */
    AMONG_TURNS,
    AFTER_RESULT,
};

enum comment { NO_COMMENT, BRACE_COMMENT, LINE_COMMENT };
enum verdict { GO_ON, NEED_MORE, ENDS_HERE };

/* What is known of the game in hand. Its offsets count from the game's start. */
struct progress {
    size_t scanned, first_word, depth;
    size_t block;   /* the first tag of the latest block */
    size_t suspect; /* where the next game may have begun, if the open comment is never closed */
    unsigned block_tags, earlier_roles;
    uint8_t stage, comment;
    bool has_tags, follows_result, is_past_limit;
};

/* Nothing is decided about what begins past the horizon, since its end may not have come. */
struct scan {
    struct progress *state;
    const char *start, *at, *horizon, *end;
    bool is_whole;
};

static inline bool starts_line(const struct scan *scan, const char *at)
{
    return at == scan->start || is_line_end(at[-1]);
}

static inline bool follows_empty_line(const struct scan *scan, const char *at)
{
    int line_ends = 0;
    at -= at - scan->start > 3 && memcmp(at - 3, "\ufeff", 3) == 0 ? 3 : 0;
    for (; at > scan->start && (unsigned char)at[-1] <= ' '; at--)
        line_ends += at[-1] == '\n' || (at[-1] == '\r' && *at != '\n');
    return line_ends >= 2;
}

static inline bool enter_comment(struct scan *scan)
{
    if (*scan->at == '{')
        scan->state->comment = BRACE_COMMENT;
    else if (*scan->at == ';' || (*scan->at == '%' && starts_line(scan, scan->at)))
        scan->state->comment = LINE_COMMENT;
    else
        return false;
    scan->at++;
    return true;
}

/* Passes one tag, or whatever else stands before the turns. */
enum verdict fk_pass_heading(struct scan *scan);

/* Where the game that begins `text` ends. FK_SPLIT_UNSURE, FK_SPLIT_GAME or FK_SPLIT_STRAY. */
enum fk_split fk_scan_game(struct progress *state, struct fk_text text, bool is_whole,
                           size_t *length);

#endif
