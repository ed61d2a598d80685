#!/usr/bin/env bash
# What self-play finds out.
# usage: make fit [GAMES=n] [SEED=n]   one more round of fitting, which rewrites the weights
#        make estimates [GAMES=n]      the figures under ESTIMATES in fairykit-rules(7)
set -euo pipefail

files=(--variant-file tests/bench/variants.ini)
seed=${SEED:-1}

fit_weights() {
    local game weights
    weights=$(
        for game in falcons falcons $(perft --list-variants | awk 'NF == 0 { exit } { print $1 }'); do
            selfplay "${files[@]}" -v "$game" --games "${GAMES:-200}" --nodes 1500 --odds 6 \
                --seed $((seed++))
        done | fit "${files[@]}"
    )
    echo "$weights" >lib/analysis/weights.c
}

print_estimates() {
    local game
    for game in falcon-hunter decimal-falcon-hunter pocket-wizard querquisite goose luotuoqi; do
        echo -n "$game, "
        play -v "$game" --games "${GAMES:-200}" --nodes 500 2>&1 >/dev/null | grep '^White: '
    done
    for game in falcons pocket-wizard querquisite chess+mule luotuoqi; do
        echo "$game:"
        selfplay "${files[@]}" -v "$game" --games $((5 * ${GAMES:-200})) --nodes 250 --odds 15 |
            worth "${files[@]}" 2>/dev/null
    done
}

if [[ $1 == fit ]]; then fit_weights; else print_estimates; fi
