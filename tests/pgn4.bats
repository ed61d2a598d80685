#!/usr/bin/env bats
# Duck games as chess.com exports them.

load helper

TAGS='[Variant "FFA"]
[RuleVariants "DuckChess EnPassant Play4Mate Stalemate=win"]'
GAME="$TAGS
[StartFen4 \"2PC\"]
[Date \"Sat Feb 24 2024 20:41:21 GMT+0000 (Coordinated Universal Time)\"]
[CurrentMove \"5\"]

1. h5-h7Θ-d6 .. i10-i8Θd6-d7
2. Qg4-k8Θd7-d6+ .. d10-d9Θd6-d7
3. Qk8xKh11#"
TURNS='e4,a3 f5,a4 Qh5,a3 a6,a4 Qxe8,h5'

@test "a game is told from its content, and becomes PGN that validates" {
    expect 0 convert --to san <<<"$GAME"
    prints "$TURNS"
    expect 0 convert --from pgn4 --to pgn <<<"$GAME"
    says_nothing
    has "$output" '[Date "2024.02.24"]'
    has "$output" '[Result "1-0"]'
    has "$output" '[Variant "duck"]'
    same "$(convert --to pgn <<<"$output")" "$output"
    expect 0 validate --strict -q <<<"$output"
    expect 0 validate -q <<<"$GAME"
    says_nothing
}

@test "PGN that has kept a RuleVariants tag is still PGN" {
    expect 0 convert --to san <<<"${TAGS/FFA/Duck Chess} 1. e4,a3 *"
    prints e4,a3
}

@test "joined files, CRLF and a bad game among them" {
    expect 1 convert --to san <<<"${GAME//$'\n'/$'\r\n'}
${GAME/Qg4-k8/Qg4-g8}

$GAME"
    prints "$TURNS"$'\n'"$TURNS"
    says ":17:4: error: game 2, 2. Qd1-d5"
}

@test "comments, variations and a resignation" {
    expect 0 convert --to pgn <<<"$TAGS
[Result \"0-1\"]

1. h5-h7Θ-d6 { clock=300 } .. h10-h8Θd6-d7
( .. Nj11-i9Θd6-e6 )
2. R"
    same "${lines[-1]}" '1. e4,a3 { clock=300 } 1... e5,a4 (1... Nf6,b3) 0-1'
}

@test "a start position over several lines, with castling, en passant and promotion" {
    local wall='x,x,x,x,x,x,x,x,x,x,x,x,x,x' edge='x,x,x'
    expect 0 convert --to san <<<"$TAGS
[StartFen4 \"R-0,1,0,1-1,0,0,0-0,0,1,0-0,0,0,0-0-{'enPassant':('','','g9:g8',''),'dim':'8x8'}-
$wall/
$wall/
$wall/
$edge,yR,3,yK,3,$edge/
$edge,7,rP,$edge/
$edge,8,$edge/
$edge,3,yP,rP,3,$edge/
$edge,8,$edge/
$edge,8,$edge/
$edge,8,$edge/
$edge,4,rK,2,rR,$edge/
$wall/
$wall/
$wall\"]

1. h8xg9Θ-d6 .. O-O-OΘd6-d7
2. k10-k11=NΘd7-d6 .. Rg11xg9Θd6-d7
3. O-OΘd7-d6"
    prints 'position fen r3k3/7P/8/3pP3/8/8/8/4K2R w Kq d6 0 1 moves exd6,a3 O-O-O,a4 h8=N,a3 Rxd6,a4 O-O,a3'
}

@test "what is not a Duck game on 8x8 squares is refused, with the cause" {
    expect 1 convert --to san <<<"${GAME/DuckChess /}"
    says "only Duck games"
    expect 1 convert --to san <<<"${GAME/2PC/4PC}"
    says "StartFen4 is not a position of two players"
    expect 1 convert --to san <<<"${GAME/h5-h7/h2-h4}"
    says ":7:4: error: game 1: this is no turn of PGN4"
    expect 1 convert --to san <<<"$GAME {"
    says "the comment is never closed"
    expect 1 convert --to san <<<"$GAME )"
    says "closes no variation"
}
