/* The columns of --table and --by, and their cells as CSV or JSON. */
#ifndef PICK_COLUMNS_H
#define PICK_COLUMNS_H

#include "pick/trial.h"

/* In the order of how much of a record they need. */
enum column_sort {
    TAG_COLUMN,
    VARIANT_COLUMN,
    TURNS_COLUMN,
    FEN_COLUMN,
    ENDING_COLUMN,
    NEXT_COLUMN
};

struct column {
    enum column_sort sort;
    char *name;
};

/* Zeroed, there are none. */
struct columns {
    struct column *list;
    size_t count;
    unsigned sorts; /* a bit for each that is there */
};

/* Adds those that the argument of `option` lists. */
void add_columns(struct columns *columns, const char *option, const char *argument);
void free_columns(struct columns *columns);

/* Adds the cell's text. False, with nothing added, where the record has no such thing. */
bool add_value(struct buffer *out, const struct column *column, const struct loader *loader,
               const struct trial *trial);

/* Adds text as one cell of CSV, which no spreadsheet takes for a formula. */
void add_csv_cell(struct buffer *out, struct fk_text text);

/* Adds a member for the column. `value` is NULL for none. False where it is not UTF-8. */
bool add_json_cell(struct buffer *out, const struct column *column, const struct fk_text *value);

#endif
