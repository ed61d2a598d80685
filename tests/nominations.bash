# What the tests of the nominations share. Every answer in them is worked out from the text of the
# proposal and the rulings in fairykit-nominations(7).

load helper

# Sets the game and the position for the checks that follow. With no FEN, it is the game's start.
# usage: given VARIANT [FEN]
given() {
    game=(-v "$1")
    [[ -z ${2:-} ]] || game+=(-f "$2")
}

# The turns whose coordinates match a pattern, after some moves.
# usage: turns PATTERN 'WANTED ...' ['MOVE ...']
turns() {
    local all got wanted
    all=$(perft "${game[@]}" -m "${3:-}" --divide 1) || return
    got=$(sed -n 's/: 1$//p' <<<"$all" | grep -E "$1" | LC_ALL=C sort)
    wanted=$(tr -s ' \n' '\n' <<<"$2" | LC_ALL=C sort)
    same "$got" "$wanted"
}

# usage: goes FROM 'TO ...' ['MOVE ...']
goes() {
    local to wanted=()
    for to in $2; do
        wanted+=("$1$to")
    done
    turns "^$1" "${wanted[*]}" "${3:-}"
}

# usage: count TURNS ['MOVE ...']
count() {
    same "$(perft "${game[@]}" -m "${2:-}" 1)" "$1"
}

# The moves, which are canonical SAN, lead to the position; and so do their coordinates.
# usage: plays 'MOVE ...' FEN
plays() {
    local coordinates
    same "$(convert "${game[@]}" --from san --to fen - <<<"$1")" "$2" || return
    coordinates=$(convert "${game[@]}" --from san --to uci - <<<"$1") || return
    same "$(convert "${game[@]}" --from uci --to san - <<<"$coordinates" | sed 's/.* moves //')" "$1"
}

# usage: reads TEXT SAN
reads() {
    same "$(convert "${game[@]}" --from san --to san - <<<"$1" | sed 's/.* moves //')" "$2"
}

# usage: refuses 'MOVE ...' REASON
refuses() {
    expect 1 convert "${game[@]}" --from san --to fen - <<<"$1"
    says "$2"
}

# usage: rejects FEN REASON
rejects() {
    expect 1 validate "${game[@]:0:2}" <<<"$1"
    says "$2"
}
