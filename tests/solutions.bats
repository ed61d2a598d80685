#!/usr/bin/env bats
# How solve prints a solution.

load helper

MORPHY='kbK5/pp6/1P6/8/8/8/8/R7 w'
DROPS='8/8/8/2h5/P7/1R6/k7/2K5[FH] w'
GOOSE='8/8/8/8/5@2/7B/3r2*N/4K1k1 w'

# The last output from its first empty line on.
play() { printf '%s\n' "${output#*$'\n\n'}"; }

@test "the heading shows what was assumed" {
    expect 0 solve -s 1 -f '8/8/8/8/8/8/8/R3K1k1 w ;id "A title" ;solutions 0'
    has "$output" $'A title\n8/8/8/8/8/8/8/R3K1k1 w Q - 0 1\n#1 in chess; White starts\nRights: Q\n'
    expect 0 solve -s 1 -f '7k/5K1p/8/3pP3/8/8/8/B7 w - d6'
    has "$output" 'Rights: none; en passant on d6'
    expect 0 solve -v falcon-hunter -s 3 -f "$DROPS"
    has "$output" $'Pockets: White F H, Black -\nEntries: White 2, Black 0'
    expect 0 solve -v luotuoqi -s 1 -f '7k/8/6K1/8/8/8/8/R7 w'
    has "$output" 'Cube: Black'
}

@test "a diagram comes on request" {
    expect 0 solve -s 2 -f "$MORPHY"
    lacks "$output" 'a  b  c'
    expect 0 solve -s 2 --diagram -f "$MORPHY"
    has "$output" '8  k  b  K  .'
}

@test "zugzwang, grouped defences, set play and tries" {
    expect 0 solve -s 2 --set --tries -f "$MORPHY"
    same "$(play)" 'Set play:
    1... Bh2 / Bg3 / Bf4 / Be5 / Bd6 / Bc7 2. Rxa7#

Tries:
    1. Ra5? zugzwang
        1... Bh2 / Bg3 / Bf4 / Be5 / Bd6 / Bc7 2. Rxa7#
        but 1... a6!
    1. Rxa7+?
        but 1... Bxa7!

1. Ra6! zugzwang
    1... bxa6 2. b7#
    1... Bh2 / Bg3 / Bf4 / Be5 / Bd6 / Bc7 2. Rxa7#

Sound: 1 key.'
}

@test "a threat, and only the defences that parry it" {
    expect 0 solve -v falcon-hunter -s 3 -f "$DROPS"
    same "$(play)" '1. F@c2! threat: 2. H@a1+ Kxa1 3. Ra3#
    1... Hxc2+ 2. Kxc2 Ka1 3. Ra3#
    1... Ka1 2. Ra3#

Sound: 1 key.'
}

@test "an only defence is shown, threat or not" {
    expect 0 solve testdata/problems/falcon-hunter.epd
    has "$output" $'1. Hc7! zugzwang\n    1... Kh1 2. Hxg3 h2 3. Nf2#\n'
}

@test "--full shows every defence, and the duals" {
    expect 0 solve -v falcon-hunter -s 3 --full -f "$DROPS"
    for defence in Hxc2+ Ka1 Hc3 Hc4 Hb6 Ha7 Hd6 He7 Hf8; do
        has "$(grep '^    1\.\.\.' <<<"$output")" " $defence"
    done
    has "$output" '2. Rxc3 [dual]'
}

@test "cooks and short solutions" {
    expect 0 solve -s 1 -f '7k/8/6K1/8/8/8/8/RR6 w'
    same "$(play)" $'1. Ra8#! / Rb8#!\n\nCooked: 2 keys.'
    expect 0 solve -s 2 -f '7k/8/6K1/8/8/8/8/R7 w'
    has "$(play | head -n 1)" '1. Ra8#! [short]'
    has "$output" 'Short: solved as #1;'
    expect 0 solve -s 'h#2' -f '7k/8/6K1/8/8/8/8/R7'
    has "$output" '1. Kg8 Ra8# [short]'
    has "$output" 'Short: solved as h#1; 14 solutions.'
}

@test "a helpmate may be meant to have several solutions" {
    local problem='8/8/8/8/8/4f2K/5P2/2f3k1[F] b ;variant falcon-hunter ;stip h#2'
    expect 0 solve -f "$problem ;solutions 2"
    same "$(play)" $'1. Kh1 f3 2. Fg1 F@h2#\n1. Kh1 f4 2. Fg1 F@h2#\n\nSound: 2 solutions, as meant.'
    expect 0 solve -f "$problem"
    has "$output" 'Solved: 2 solutions'
}

@test "a finished game has no solution" {
    expect 1 solve -s 'h#1' -f 'R6k/8/6K1/8/8/8/8/8 b'
    has "$output" 'No solution: the game is already over.'
}

@test "the bird's equal squares are grouped" {
    expect 0 solve -v goose -s 2 --tries -f "$GOOSE"
    has "$output" '1. Nf3,~(not h1)?'
    has "$output" 'but 1... Kh1,~!'
    has "$output" $'1. Nf3,h1! threat: 2. Nxg1#\n    1... Kf1,~ 2. Kxf1#\n'
    expect 0 solve -v goose -s 2 -f '8/8/8/8/6R1/5B@N/5K*k/6r1 w'
    has "$output" '1. Nxg1,~!'
    has "$output" "Cooked: 57 keys, or 1 apart from the Goose's squares."
}

@test "help solutions that differ in the bird are counted, and shown once" {
    local problem='8/8/8/8/4*3/k7/8/1K6 b ;variant duck ;stip h#1' count
    count=$(solve --keys -f "$problem" | tr '|' '\n' | wc -l)
    expect 0 solve -f "$problem"
    has "$output" "Solved: $count solutions, or 2 apart from the duck's squares"
    same "$(grep -c '^1\. ' <<<"$output")" 2
}

@test "turns with the Cube are grouped by either step" {
    expect 0 solve -v luotuoqi -s 2 -f '8/7K/8/7k/3m(T3)e1E/8/7E/8 w'
    has "$output" '1... (Me2 Md3 Md5 Me6),Mxf4 / (Mf3 Mf5),(Mxf4 Mxh4) 2. Tf5,Tg5#'
}

@test "a try is found where its refutation ends a turn that elsewhere goes on" {
    expect 1 solve -v chess+cube -s 2 --tries -f '8/5K2/4n3/8/7Q/N3R3/8/5k2 w'
    has "$output" $'1. Qf2+?\n        but 1... Kxf2!'
}

@test "--out-letters" {
    expect 0 solve -s 2 --out-letters de -f "$MORPHY"
    has "$output" 'Lc7 2. Txa7#'
    expect 1 solve -v falcon-hunter -s 3 --out-letters fr -f "$DROPS"
    says Falcon
}

@test "PGN validates, converts to itself, and poses the same problems" {
    local pgn=$BATS_TEST_TMPDIR/solved.pgn
    solve --to pgn --set testdata/vectors/problems.epd >"$pgn"
    expect 0 validate -q "$pgn"
    convert "$pgn" | cmp - "$pgn"
    solve --keys "$pgn" | cmp - testdata/vectors/problems.keys
    solve --to pgn --tries --set --full -s 2 -f "$MORPHY" >"$pgn"
    expect 0 validate -q --strict "$pgn"
    has "$(tr '\n' ' ' <"$pgn")" "(1. Rxa7+ \$2 { try } 1... Bxa7 \$1 { refutation })"
}

@test "JSON has the problem, the keys and the tree" {
    expect 0 solve --json -s 1 -f '7k/8/6K1/8/8/8/8/RR6 w ;id "a <b> \c"'
    prints '{"file":"-f","line":1,"record":1,"id":"a <b> \\c","variant":"chess","fen":"7k/8/6K1/8/8/8/8/RR6 w - - 0 1","stipulation":"#1","starts":"white","verdict":"cooked","limit":null,"solutions":2,"keys":[{"san":"Ra8#","uci":"a1a8"},{"san":"Rb8#","uci":"b1b8"}],"play":[{"san":"Ra8#","uci":"a1a8","also":["Rb8#"]}]}'
    expect 1 solve --json -f "$MORPHY ;id \"Benk"$'\xf6"'
    has "$output" '"verdict":"error"'
    says --encoding
}

@test "with --full the tree has as many defences as perft counts" {
    needs jq
    local fen variant key defences checked=0
    while IFS=$'\t' read -r variant fen key defences; do
        same "$key $(perft -v "$variant" -f "$fen" -m "$key" 1)" "$key $defences"
        checked=$((checked + 1))
    done < <(grep '"#2" ;solutions 1$' testdata/vectors/problems.epd | solve --json --full |
        jq -r '[.variant, .fen, .play[0].uci,
            ([.play[0].replies[]? | 1 + (.also | length)] | add // 0)] | @tsv')
    ((checked > 10))
}
