/* Files of many records: what format they are in, and where the games of PGN end. */
#ifndef FAIRYKIT_STREAM_H
#define FAIRYKIT_STREAM_H

#include "text.h"

/* How much of `text` is white space, counting no-break spaces, byte-order marks and padding. */
size_t fk_count_space(struct fk_text text);

enum fk_format {
    FK_FORMAT_UNKNOWN,
    FK_FORMAT_PGN,
    FK_FORMAT_TURNS, /* a game a line */
    FK_FORMAT_EPD,   /* a position a line, FEN too */
    FK_FORMAT_POPEYE,
};

/* `head` is a file's first whole lines, from its first word on; `is_whole` says that no more will
 * come. FK_FORMAT_UNKNOWN where it takes more to tell. */
enum fk_format fk_format_of(struct fk_text head, bool is_whole);

/* Cuts one file of PGN into its games, without reading them. NULL where memory runs out. */
struct fk_splitter *fk_splitter_new(void);
void fk_splitter_free(struct fk_splitter *splitter);

/* What the first `length` bytes are. */
enum fk_split {
    FK_SPLIT_UNSURE, /* none, but of a game past FK_GAME_BYTES: drop them, add more, call again */
    FK_SPLIT_GAME,   /* though maybe a broken one */
    FK_SPLIT_STRAY,  /* comments that belong to no game */
    FK_SPLIT_PROSE,  /* a title or other text that is not PGN */
    FK_SPLIT_ESCAPE, /* a line that begins with % */
};

/* `text` is the rest of the file so far, from the first word after the last piece; `is_whole` says
 * that no more will come. Unless it ends with a line, its last FK_TAG_BYTES wait for more. */
enum fk_split fk_split_pgn(struct fk_splitter *splitter, struct fk_text text, bool is_whole,
                           size_t *length);

#endif
