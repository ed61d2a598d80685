#!/usr/bin/env bash
# Runs one target that `make fuzzers` has built, on seeds cut from the test data.
# usage: tests/fuzz/run.sh NAME SECONDS
set -euo pipefail
cd "$(dirname "$0")/../.."
name=$1 seconds=$2
home=build/fuzz/$name
vectors=testdata/vectors

# Writes each line of its input to a file of its own, with each | as a line's end.
each_line() {
    awk -v seeds="$home/seeds" '{ file = seeds "/" NR; gsub(/\|/, "\n"); printf "%s", $0 >file; close(file) }'
}

# Each position as "game|FEN".
named_positions() {
    sed -E '/;variant /!s/$/;variant chess/; s/^([^;]*);(.*;)?variant ([^ ;]*).*/\3|\1/' "$@"
}

game_names() {
    named_positions $vectors/perft.epd | cut -d'|' -f1 | sort -u
    grep -v '^#' tests/fuzz/seeds/games.txt
}

# The first turns of each game, as "game||turn|turn".
named_turns() {
    awk '/^\[Event / { if (seen++) print game; game = "chess" } /^\[Variant / { split($0, part, "\""); game = part[2] } END { print game }' \
        $vectors/games.pgn | paste -d' ' - "$1" | grep -v ' position ' | cut -d' ' -f1-40 |
        sed 's/ /||/; s/ /|/g'
}

sow() {
    case $name in
    fen) { named_positions $vectors/{perft,problems}.epd && game_names | sed 's/$/|4k3\/8\/8\/8\/8\/8\/8\/4K3 w/'; } | each_line ;;
    pattern) game_names | sed 's/.*/&|Nd5 pd6\n&|KRPkr/' | each_line ;;
    epd) cat $vectors/perft.epd testdata/problems/*.epd $vectors/problems.epd | each_line ;;
    turns) { named_turns $vectors/games.san && named_turns $vectors/games.uci && game_names | sed 's/$/|de|e4/'; } | each_line ;;
    pgn) awk -v seeds="$home/seeds" '/^\[Event / { close(file); file = seeds "/" ++games } { print >file }' $vectors/illegal.pgn ;;
    stipulation) printf '%s\n' 2 '#3' '=2' 's#4' 'h#2.5' 'h=1' | each_line ;;
    uci) head -n 40 $vectors/games.uci | cut -d' ' -f1-20 | sed 's/^/startpos moves /' | each_line ;;
    variant_name) game_names | each_line ;;
    betza) sed -n 's/^customPiece[0-9]* *= *.://p' testdata/variants/*.ini | each_line ;;
    variant_file) cp testdata/variants/*.ini "$home/seeds" ;;
    esac
    find tests/fuzz/seeds -name "*.$name" -exec cp {} "$home/seeds" \;
}

mkdir -p "$home/corpus" "$home/seeds"
sow
if "$home/fuzzer" -max_total_time="$seconds" -max_len=2048 -timeout=10 -dict=tests/fuzz/words.dict \
    -artifact_prefix="$home/" "$home/corpus" "$home/seeds" 2>"$home/log"; then
    echo "$name: $(tail -n 1 "$home/log")"
else
    grep -av '^#[0-9]' "$home/log" | tail -n 60
    echo "$name: a finding; the whole log is $home/log"
    exit 1
fi
