#include "catalog/stock.h"

#include <string.h>

const struct stock_piece fk_stock_pieces[STOCK_PIECES] = {
    {"pawn", "pawn", ""},
    {"knight", "knight", "N"},
    {"bishop", "bishop", "B"},
    {"rook", "rook", "R"},
    {"queen", "queen", "Q"},
    {"king", "king", "K"},
    {"fers", "Ferz", "F"},
    {"alfil", "Alfil", "A"},
    {"fersAlfil", "Ferz-Alfil", "FA"},
    {"silver", "Silver General", "FfW"},
    {"aiwok", "Ai-Wok", "RNF"},
    {"bers", "Dragon King", "RF"},
    {"archbishop", "Archbishop", "BN"},
    {"chancellor", "Chancellor", "RN"},
    {"amazon", "Amazon", "QN"},
    {"knibis", "Knibis", "mNcB"},
    {"biskni", "Biskni", "mBcN"},
    {"kniroo", "Kniroo", "mNcR"},
    {"rookni", "Rookni", "mRcN"},
    {"shogiPawn", "Shogi Pawn", "fW"},
    {"lance", "Lance", "fR"},
    {"shogiKnight", "Shogi Knight", "fN"},
    {"gold", "Gold General", "WfF"},
    {"dragonHorse", "Dragon Horse", "BW"},
    {"clobber", "Clobber Stone", "cW"},
    {"breakthrough", "Breakthrough Pawn", "fmWfF"},
    {"immobile", "Dummy", ""},
    {"cannon", "Cannon", "mRcpR"},
    {"soldier", "Soldier", "fsW"},
    {"horse", "Horse", "nN"},
    {"elephant", "Elephant", "nA"},
    {"janggiElephant", "Janggi Elephant", "nZ"},
    {"banner", "Banner", "RcpRnN"},
    {"wazir", "Wazir", "W"},
    {"commoner", "Commoner", "K"},
    {"centaur", "Centaur", "KN"},
};

/* These have a name, but no key. Where several moves have one name, the first is the usual. */
static const struct stock_piece others[] = {
    {NULL, "Grasshopper", "gQ"}, {NULL, "Nightrider", "NN"}, {NULL, "Nightrider", "N0"},
    {NULL, "Camel", "C"},        {NULL, "Camel", "L"},       {NULL, "Zebra", "Z"},
    {NULL, "Zebra", "J"},        {NULL, "Dabbaba", "D"},     {NULL, "Lion", "pQ"},
    {NULL, "Vao", "mBcpB"},      {NULL, "Leo", "mQcpQ"},     {NULL, "Falcon", "fBbR"},
    {NULL, "Hunter", "fRbB"},
};

const struct stock_piece *fk_stock_piece(size_t index)
{
    if (index < STOCK_PIECES)
        return &fk_stock_pieces[index];
    return index - STOCK_PIECES < sizeof others / sizeof *others ? &others[index - STOCK_PIECES]
                                                                 : NULL;
}

const char *fk_usual_piece_name(const char *betza)
{
    for (size_t i = FK_KING + 1; fk_stock_piece(i); i++)
        if (strcmp(fk_stock_piece(i)->betza, betza) == 0)
            return fk_stock_piece(i)->name;
    return NULL;
}

const char fk_stock_games[] =
    "[chess]\n"
    "pawn = p\n knight = n\n bishop = b\n rook = r\n queen = q\n king = k\n"
    "promotionPieceTypes = nbrq\n"

    "[normal:chess]\n"
    "[standard:chess]\n"
    "[chess960:chess]\n chess960 = true\n"
    "[fischerandom:chess960]\n"
    "[nocastle:chess]\n castling = false\n"
    "[fairy:chess]\n silver = s\n fers = f\n archbishop = a\n chancellor = c\n commoner = m\n"

    "[torpedo:chess]\n"
    "doubleStepRegionWhite = *1 *2 *3 *4 *5 *6 *7 *8 *9 *10\n"
    "doubleStepRegionBlack = *1 *2 *3 *4 *5 *6 *7 *8 *9 *10\n"

    "[pocketknight:chess]\n pieceDrops = true\n"
    "startFen = rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR[Nn] w KQkq - 0 1\n"

    "[crazyhouse:chess]\n pieceDrops = true\n capturesToHand = true\n"
    "[loop:crazyhouse]\n dropLoop = true\n"
    "[chessgi:loop]\n firstRankPawnDrops = true\n"

    "[almost:chess]\n queen = -\n chancellor = c\n promotionPieceTypes = nbrc\n"
    "startFen = rnbckbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBCKBNR w KQkq - 0 1\n"

    "[amazon:chess]\n queen = -\n amazon = a\n promotionPieceTypes = nbra\n"
    "startFen = rnbakbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBAKBNR w KQkq - 0 1\n"

    "[knightmate:chess]\n knight = -\n commoner = m\n king = k:N\n promotionPieceTypes = mbrq\n"
    "startFen = rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1\n"

    "[nightrider:chess]\n customPiece1 = n:NN\n promotionPieceTypes = nbrq\n"

    "[grasshopper:chess]\n customPiece1 = g:gQ\n promotionPieceTypes = nbrqg\n doubleStep = false\n"
    "startFen = rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1\n"

    "[gardner:nocastle]\n maxFile = 5\n maxRank = 5\n promotionRegionWhite = *5\n"
    "doubleStep = false\n startFen = rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1\n"

    "[losalamos:gardner]\n maxFile = 6\n maxRank = 6\n promotionRegionWhite = *6\n bishop = -\n"
    "startFen = rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1\n"

    "[capablanca:chess]\n maxFile = 10\n archbishop = a\n chancellor = c\n"
    "promotionPieceTypes = nbrqac\n castlingKingsideFile = i\n"
    "startFen = rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1\n"

    "[capahouse:capablanca]\n pieceDrops = true\n capturesToHand = true\n"
    "[caparandom:capablanca]\n chess960 = true\n"

    "[gothic:capablanca]\n"
    "startFen = rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1\n"

    "[embassy:capablanca]\n castlingKingsideFile = h\n castlingQueensideFile = b\n"
    "startFen = rnbqkcabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQKCABNR w KQkq - 0 1\n"

    "[janus:capablanca]\n archbishop = j\n chancellor = -\n castlingQueensideFile = b\n"
    "startFen = rjnbkqbnjr/pppppppppp/10/10/10/10/PPPPPPPPPP/RJNBKQBNJR w KQkq - 0 1\n"

    "[shako:chess]\n maxFile = 10\n maxRank = 10\n fersAlfil = e\n cannon = c\n"
    "promotionPieceTypes = nbrqec\n promotionRegionWhite = *10\n"
    "doubleStepRegionWhite = *3\n doubleStepRegionBlack = *8\n"
    "castlingRank = 2\n castlingKingsideFile = h\n castlingQueensideFile = d\n"
    "startFen = c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1\n";
