#!/usr/bin/env bash
# A UCI engine for chess with one fault, which its argument names.
set -u
fault=$1
fen=startpos moves=''

# What perft --divide prints, for an engine that cannot take en passant on d6.
divide() {
    local depth=$1 way=$2 turn count total=0
    for turn in $(perft -j1 --hash 0 -f "$fen" -m "$way" --divide 1 | sed -n 's/^\([a-h].*\): 1$/\1/p'); do
        [[ $turn != e5d6 || $way != *d7d5 ]] || continue
        count=1
        ((depth == 1)) || count=$(divide $((depth - 1)) "$way $turn" | sed -n 's/Nodes searched: //p')
        echo "$turn: $count"
        ((total += count))
    done
    printf '\nNodes searched: %d\n' "$total"
}

go() {
    case $fault in
    dies) exit 3 ;;
    crashes) kill -TERM $$ ;;
    stalls) sleep 600 ;;
    floods) yes 'info string thinking' ;;
    babbles) tr '\0' x </dev/zero ;;
    cheats) printf 'bestmove e2e5}\033\n' ;;
    passes) echo 'bestmove 0000' ;;
    invents) perft -f "$fen" -m "$moves" --divide "$1" | sed '1{p;s/^..../e1e8/;}' ;;
    repeats) perft -f "$fen" -m "$moves" --divide "$1" | sed 1p ;;
    forgets) divide "$1" "$moves" ;;
    esac
}

while read -r verb rest; do
    case $verb in
    uci) printf 'id name Faulty "1.0"\r\nuciok\r\n' ;;
    isready) echo readyok ;;
    position)
        [[ $rest == *moves* ]] || rest+=' moves'
        fen=${rest%% moves*} moves=${rest#* moves}
        fen=${fen#fen }
        ;;
    go) go "${rest##* }" ;;
    quit) exit ;;
    esac
done
