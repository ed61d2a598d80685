#include "analyse/lines.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "json.h"
#include "render/text.h"
#include "root.h"

static int for_white(int number, enum fk_side side)
{
    return side == FK_WHITE ? number : -number;
}

struct score_text score_text(const struct fk_line *line, enum fk_side side)
{
    struct score_text score;
    if (line->mate)
        (void)snprintf(score.text, sizeof score.text, "#%d", for_white(line->mate, side));
    else
        (void)snprintf(score.text, sizeof score.text, "%.2f", for_white(line->score, side) / 100.0);
    return score;
}

void write_numbered_turns(struct buffer *out, const struct fk_position *start,
                          const struct fk_turn *turns, int count)
{
    struct fk_position position;
    fk_copy(&position, start);
    for (int i = 0; i < count; i++) {
        if (i > 0)
            buffer_add_char(out, ' ');
        if (i == 0 || position.side == FK_WHITE)
            buffer_printf(out, "%" PRIu32 "%s ", position.move_number,
                          position.side == FK_WHITE ? "." : "...");
        out->length += fk_play_san(&position, &turns[i], NULL, buffer_room(out, FK_TURN_SIZE));
    }
}

void write_coordinates(struct buffer *out, const struct fk_variant *variant,
                       const struct fk_turn *turns, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buffer_add_char(out, ' ');
        out->length += fk_write_coordinates(variant, &turns[i], buffer_room(out, FK_TURN_SIZE));
    }
}

void write_analysis(struct buffer *out, struct fk_text id, const struct fk_position *position,
                    const struct fk_analysis *analysis)
{
    char fen[FK_FEN_SIZE];
    buffer_add_text(out, id.length > 0 ? id : (struct fk_text){fen, fk_write_fen(position, fen)});
    buffer_add_string(out, ": ");
    if (analysis->line_count == 0)
        write_state_of_play(out, position);
    else
        buffer_printf(out, "depth %d, %" PRIu64 " nodes", analysis->depth, analysis->nodes);
    buffer_add_char(out, '\n');
    for (int i = 0; i < analysis->line_count; i++) {
        const struct fk_line *line = &analysis->lines[i];
        buffer_printf(out, "%7s  ", score_text(line, position->side).text);
        write_numbered_turns(out, position, line->turns, line->turn_count);
        buffer_add_char(out, '\n');
    }
}

static void json_integer(struct buffer *json, const char *key, bool is_known, int number)
{
    json_key(json, key);
    if (is_known)
        buffer_printf(json, "%d", number);
    else
        buffer_add_string(json, "null");
}

static void json_line(struct buffer *json, const struct fk_position *start,
                      const struct fk_line *line)
{
    struct fk_position position;
    char text[FK_TURN_SIZE];
    fk_copy(&position, start);
    json_open(json, NULL, '{');
    json_integer(json, "score", !line->mate, for_white(line->score, start->side));
    json_integer(json, "mate", line->mate, for_white(line->mate, start->side));
    json_open(json, "san", '[');
    for (int i = 0; i < line->turn_count; i++)
        json_text(json, NULL,
                  (struct fk_text){text, fk_play_san(&position, &line->turns[i], NULL, text)});
    json_close(json, ']');
    json_open(json, "uci", '[');
    for (int i = 0; i < line->turn_count; i++)
        json_text(
            json, NULL,
            (struct fk_text){text, fk_write_coordinates(start->variant, &line->turns[i], text)});
    json_close(json, ']');
    json_close(json, '}');
}

void json_analysis(struct buffer *json, const struct fk_position *position,
                   const struct fk_analysis *analysis)
{
    json_position(json, position);
    json_string(json, "ending", fk_outcome_of(position).name);
    json_number(json, "depth", (fk_count)analysis->depth);
    json_number(json, "nodes", analysis->nodes);
    json_open(json, "lines", '[');
    for (int i = 0; i < analysis->line_count; i++)
        json_line(json, position, &analysis->lines[i]);
    json_close(json, ']');
}
