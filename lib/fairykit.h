/*
 * libfairykit: the rules of chess and its variants, their notation, perft and a problem solver.
 *
 * A step is one action on the board; a turn is all that a player does before the other moves.
 * Positions are plain values: copy one to keep it. The library never prints, exits or keeps
 * mutable global state, so any thread may call it on objects of its own.
 */
#ifndef FAIRYKIT_H
#define FAIRYKIT_H

#define FK_VERSION "0.2.0"

#ifdef __cplusplus
extern "C" {
#endif

#include "fairykit/analysis.h"
#include "fairykit/builder.h"
#include "fairykit/catalog.h"
#include "fairykit/draws.h"
#include "fairykit/effects.h"
#include "fairykit/exhibits.h"
#include "fairykit/game.h"
#include "fairykit/notation.h"
#include "fairykit/pattern.h"
#include "fairykit/perft.h"
#include "fairykit/pgn.h"
#include "fairykit/pieces.h"
#include "fairykit/popeye.h"
#include "fairykit/position.h"
#include "fairykit/problem.h"
#include "fairykit/solver.h"
#include "fairykit/stream.h"
#include "fairykit/text.h"
#include "fairykit/words.h"

#ifdef __cplusplus
}
#endif

#endif
