/* --to popeye: each record's start position and stipulation, such that Popeye finds our keys. */
#include "popeye/popeye.h"
#include "popeye/walks.h"
#include "render/caption.h"
#include "stipulation.h"
#include "text.h"

/* Popeye keeps a line in 256 bytes. */
enum { LONGEST_TITLE = 200 };

struct collection {
    bool has_begun;
};

static struct fk_cell cell_on(const struct fk_setup *setup, int square)
{
    return setup->cells[fk_square_at(fk_facts_of(setup->variant), square % SIDE_LENGTH,
                                     square / SIDE_LENGTH)];
}

static void write_square(struct buffer *out, int square)
{
    buffer_printf(out, "%c%d", 'a' + square % SIDE_LENGTH, square / SIDE_LENGTH + 1);
}

static bool refuse_kind(const struct fk_setup *setup, int kind, const char *where,
                        struct fk_error *error)
{
    return fk_fail(error, 0, "Popeye has no piece like the %s %s",
                   fk_facts_of(setup->variant)->pieces[kind].name, where);
}

static bool check_game(const struct fk_setup *setup, struct fk_error *error)
{
    const struct fk_facts *game = fk_facts_of(setup->variant);
    if (!fk_is_plain(setup->variant))
        return fk_fail(error, 0, "Popeye does not have the board or the rules of %s", game->name);
    for (int kind = 0; kind < game->kinds; kind++)
        if (setup->pocket[FK_WHITE][kind] || setup->pocket[FK_BLACK][kind])
            return fk_fail(error, 0, "Popeye has no pockets, and one holds a %s",
                           game->pieces[kind].name);
    return true;
}

static void write_title_line(struct buffer *out, const struct fk_game *game)
{
    struct buffer title = {0};
    write_title(&title, game);
    if (title.length > LONGEST_TITLE) {
        title.length = LONGEST_TITLE;
        while (title.length > 0 && (title.bytes[title.length] & 0xc0) == 0x80)
            title.length--;
    }
    for (size_t i = 0; i < title.length; i++)
        if ((unsigned char)title.bytes[i] < ' ')
            title.bytes[i] = ' ';
    if (title.length > 0)
        buffer_printf(out, "Title %s\n", buffer_string(&title));
    buffer_free(&title);
}

/* Writes one side's men of one kind, as in " Sb1g1", and adds their walk to `walks`. */
static bool write_men(struct buffer *out, const struct fk_setup *setup, int side, int kind,
                      uint32_t *walks, struct fk_error *error)
{
    int walk = NO_WALK;
    for (int square = 0; square < BOARD_SQUARES; square++) {
        struct fk_cell cell = cell_on(setup, square);
        if (cell.occupant != FK_PIECE || cell.side != side || cell.kind != kind)
            continue;
        if (walk == NO_WALK) {
            walk = walk_of_kind(setup->variant, kind);
            if (walk == NO_WALK)
                return refuse_kind(setup, kind, "on the board", error);
            buffer_printf(out, " %s", code_of_walk(walk));
            *walks |= 1U << walk;
        }
        write_square(out, square);
    }
    return true;
}

static bool write_promotions(struct buffer *out, const struct fk_setup *setup, uint32_t on_board,
                             struct fk_error *error)
{
    uint32_t walks = 0;
    int stranger = 0;
    if (!(on_board >> FK_PAWN & 1))
        return true;
    if (!promotion_walks(setup->variant, &walks, &stranger))
        return refuse_kind(setup, stranger, "that a pawn may become", error);
    if (walks == usual_promotions(on_board))
        return true;
    buffer_add_string(out, "Condition PromOnly");
    for (int walk = 0; code_of_walk(walk); walk++)
        if (walks >> walk & 1)
            buffer_printf(out, " %s", code_of_walk(walk));
    buffer_add_char(out, '\n');
    return true;
}

/* The king comes first, then queen to pawn, then the fairy pieces. */
static bool write_pieces(struct buffer *out, const struct fk_setup *setup, struct fk_error *error)
{
    uint32_t walks = 0;
    for (int side = FK_WHITE; side <= FK_BLACK; side++) {
        buffer_add_string(out, side == FK_WHITE ? "Pieces White" : "       Black");
        for (int i = 0; i < fk_facts_of(setup->variant)->kinds; i++)
            if (!write_men(out, setup, side, i <= FK_KING ? FK_KING - i : i, &walks, error))
                return false;
        buffer_add_char(out, '\n');
    }
    return write_promotions(out, setup, walks, error);
}

static bool stands_on(const struct fk_setup *setup, int square, int side, int walk)
{
    struct fk_cell cell = cell_on(setup, square);
    return cell.occupant == FK_PIECE && cell.side == side &&
           walk_of_kind(setup->variant, cell.kind) == walk;
}

/* Popeye castles wherever king and rook are at home, unless it is told not to. */
static bool write_castling(struct buffer *out, const struct fk_setup *setup, struct fk_error *error)
{
    const char *keyword = " NoCastling ";
    for (int square = 0; square < BOARD_SQUARES; square++) {
        struct fk_cell cell = cell_on(setup, square);
        int home = cell.side * (BOARD_SQUARES - SIDE_LENGTH);
        bool is_assumed = (square == home || square == home + SIDE_LENGTH - 1) &&
                          stands_on(setup, square, cell.side, FK_ROOK) &&
                          stands_on(setup, home + KING_FILE, cell.side, FK_KING);
        if (cell.has_right && !is_assumed)
            return fk_fail(error, 0,
                           "Popeye castles only with the king and rooks of chess, at home");
        if (is_assumed && !cell.has_right) {
            buffer_add_string(out, keyword);
            write_square(out, square);
            keyword = "";
        }
    }
    return true;
}

static bool write_options(struct buffer *out, const struct fk_setup *setup, struct fk_claim claim,
                          struct fk_error *error)
{
    buffer_add_string(out, "Option Variations");
    if ((setup->side == FK_BLACK) != black_usually_starts(claim))
        buffer_add_string(out, " HalfDuplex");
    if (setup->en_passant != FK_NO_SQUARE) {
        int stride = fk_facts_of(setup->variant)->stride;
        int crossed = setup->en_passant / stride * SIDE_LENGTH + setup->en_passant % stride;
        int forward = setup->side == FK_WHITE ? -SIDE_LENGTH : SIDE_LENGTH;
        buffer_add_string(out, " EnPassant ");
        for (int i = -1; i <= 1; i++)
            write_square(out, crossed + i * forward);
    }
    if (!write_castling(out, setup, error))
        return false;
    buffer_add_char(out, '\n');
    return true;
}

static bool find_claim(const struct fk_game *game, struct fk_claim *claim, struct fk_error *error)
{
    struct fk_text text = known_tag(game, "Stipulation"), rest = known_tag(game, "Operations");
    for (struct fk_operation operation; !text.length && fk_next_operation(&rest, &operation);)
        if (is_stipulation(&operation))
            text = operation.operand;
    if (text.length == 0)
        return fk_fail(error, 0, "Popeye needs a stipulation, such as stip \"#2\" in EPD");
    bool is_read = read_stipulation(text, claim, error);
    error->offset = 0;
    return is_read;
}

static bool write_problem(const struct writing *writing, const struct fk_game *game,
                          struct fk_error *error)
{
    struct collection *collection = writing->state;
    struct buffer *out = writing->out;
    struct fk_setup setup;
    struct fk_claim claim = {0};
    char stipulation[STIPULATION_SIZE];
    fk_setup_of(game->has_usual_start ? &game->end : &game->start, &setup); /* as solve poses it */
    if (!check_game(&setup, error) || !find_claim(game, &claim, error))
        return false;
    buffer_add_string(out, collection->has_begun ? "NextProblem\n" : "BeginProblem\n");
    write_title_line(out, game);
    buffer_printf(out, "Stipulation %s\n", write_stipulation(claim, stipulation));
    if (!write_pieces(out, &setup, error) || !write_options(out, &setup, claim, error))
        return false;
    if (black_usually_starts(claim) && setup.side == FK_WHITE)
        fk_fail(error, 0, "Black usually starts in %s, but the FEN says w, so White does here",
                stipulation);
    collection->has_begun = true;
    return true;
}

static void end_collection(const struct writing *writing)
{
    const struct collection *collection = writing->state;
    if (collection->has_begun)
        buffer_add_string(writing->out, "EndProblem\n");
}

const struct format popeye_format = {
    .name = "popeye",
    .state_size = sizeof(struct collection),
    .end = end_collection,
    .write = write_problem,
};
