#!/usr/bin/env bats

load nominations

@test "royal-leap: a first move only, not in check, and no castling" {
    given chess+royal-leap '6k1/8/8/8/8/8/8/4K2R w E'
    goes e1 'd1 d2 e2 f2 f1 c1 g1 e3 c3 g3 c2 g2 d3 f3'
    goes e1 'd1 d2 e2 f2 f1' 'Ke2 Kf8 Ke1 Kg7'
}

@test "hand-over: move, put back, hand over" {
    given chess+hand-over
    plays 'e4,^g1' 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKB1R b KQkq - 0 1 handed=N'
    plays 'e4,^g1 e5,@a6,^h8' 'rnbqkbn1/pppp1ppp/N7/4p3/4P3/8/PPPP1PPP/RNBQKB1R w KQq - 0 2 handed=r'
    count 300
    refuses 'e4' 'hand'
    refuses 'e4,^g1 e5,^h8' 'put'
    refuses 'e4,^e1' 'king'
}

@test "hand-over: no pawn on the first or last rank, and no self-check" {
    given chess+hand-over '7k/8/8/8/8/8/8/K7 b - - 0 1 handed=P'
    # 48 squares, less the king's own and the one from which a pawn would check it.
    turns '^h8h7,@[a-h][18]|^h8h7,@[gh][67]' 'h8h7,@g7 h8h7,@h6'
    count $((46 + 46 + 45))
    given chess+hand-over 'r6k/8/8/8/8/8/N7/K7 w'
    turns . 'a1b1,^a2 a1b2,^a2'
    rejects '7k/8/8/8/8/8/8/K7 b - - 0 1 handed=p' 'handed'
}

@test "hand-over: a Tower goes whole, and en passant survives" {
    given chess+tower+hand-over '7k/8/8/8/3p4/8/4P3/K1(T5)5 w'
    plays 'e4,^c1' '7k/8/8/8/3pP3/8/8/K7 b - e3 0 1 handed=T5'
    plays 'e4,^c1 dxe3,@b1,^e3' '7k/8/8/8/8/8/8/K(T5)6 w - - 0 2 handed=p'
    plays 'e4,^e4' '7k/8/8/8/3p4/8/8/K1(T5)5 b - - 0 1 handed=P'
}

@test "hand-over: a piece keeps its signs, and a pawn has none for promotion" {
    given chess+hand-over+recapture '4k3/8/8/8/8/8/8/4K3[] w - - 0 1 handed=n^~'
    plays 'Ke2,@a6' '4k3/8/n^~7/8/8/8/4K3/8[] b - - 1 1'
    rejects '4k3/8/8/8/8/8/8/4K3[] w - - 0 1 handed=p~' 'cannot have been promoted'
}

@test "cube: Black starts with it, and passes it for a second move" {
    given chess+cube
    plays 'e4 e5,Nc6' 'r1bqkbnr/pppp1ppp/2n5/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2 cube=w'
    refuses 'e4,d4' 'Cube'
    refuses 'e4 d5 a3 dxe4,e5' 'captur'
}

@test "two-attackers: a capture needs two that could reach the square, or the king" {
    given chess+two-attackers '7k/8/8/n7/8/8/8/R6K w'
    turns 'a5$' ''
    refuses Rxa5 'two'
    given chess+two-attackers '7k/8/8/n7/8/2B5/8/R6K w'
    turns 'a5$' 'a1a5 c3a5'
    given chess+two-attackers '7k/8/8/n7/1K6/8/8/R7 w'
    turns 'a5$' 'a1a5 b4a5'
}

@test "two-attackers: a pawn counts against the square ahead of it" {
    given chess+two-attackers '7k/8/8/n7/P7/2B5/8/7K w'
    turns 'a5$' 'c3a5'
    given chess+two-attackers '7k/8/8/n7/1P6/8/8/R6K w'
    turns 'a5$' ''
}

@test "a jump or a shot at a piece that cannot be captured is told the rule that shields it" {
    given chess+roocker+two-attackers '7k/8/2p5/p7/8/8/8/R3K3 w'
    refuses Rxa6 'two pieces that could reach a5'
    refuses Ra1xa6xd6 'two pieces that could reach a5'
    given chess+militia+two-attackers '4k3/8/8/4n3/3P1P2/8/8/4K3 w'
    refuses Pxe5 'two pieces that could reach e5'
    given chess+roocker+teleporter '7k/8/2n5/p7/8/8/8/R3K3 w'
    refuses Ra1xa6xd6 'a Teleporter cannot be captured'
    given chess+militia+teleporter '4k3/8/8/4n3/3P1P2/8/8/4K3 w'
    refuses Pxe5 'a Teleporter cannot be captured'
}

@test "two-attackers: one attacker gives no check" {
    given chess+two-attackers '7k/8/8/8/8/8/8/KRB5 w'
    reads 'Bb2 Kh7 Bc3 Kh8 Rb8' 'Bb2 Kh7 Bc3 Kh8 Rb8+'
}

@test "recapture: the source's pawn, dropped and taken again, is lost" {
    given chess+recapture '7k/8/8/3p4/4P3/8/8/K7[] b'
    plays 'dxe4' '7k/8/8/8/4p3/8/8/K7[p] w - - 0 2'
    plays 'dxe4 Kb1 P@b2 Kxb2' '7k/8/8/8/4p3/8/1K6/8[] b - - 0 3'
}

@test "flanking: the source's pawn on c4" {
    given chess+flanking '7k/8/8/3n4/2P5/1N6/8/K7 w'
    goes c4 'c5 d5 c4n'
    plays 'c4=N' '7k/8/8/3n4/2N5/1N6/8/K7 b - - 0 1'
}

@test "flanking: a Left Pawn that is not flanked is told so" {
    expect 1 perft -v chess+left-right-pawns+flanking -f '4k3/8/8/8/2L5/8/8/4K3' -m Lc4=N 0
    says 'is not flanked by two knights'
}

@test "flying-monk: four squares from the rook, then a knight's leap" {
    given chess+flying-monk '8/4p1k1/3p4/8/7p/2p5/8/4K2R w K'
    turns '^e1g1' 'e1g1 e1g1,xe7 e1g1,xd6 e1g1,xh4 e1g1,xc3'
    plays 'O-O,xe7' '8/6k1/3p4/8/7p/2p5/8/5RK1 b - - 0 1'
    given chess+flying-monk '6k1/4p3/8/8/8/2p2P2/8/3NK2R w K'
    turns '^e1g1' 'e1g1'
}

@test "flying-monk: a bare square is a pawn's move, and never a throw" {
    given chess+flying-monk+cube '4k2r/8/8/8/8/8/4P3/4K3 b'
    plays 'O-O,xe2' '5rk1/8/8/8/8/8/8/4K3 w - - 0 2'
    refuses 'O-O,e2' 'Black has no pawn'
}

@test "rescue: a lost piece, for a piece on the eighth rank" {
    given chess+rescue '8/6k1/8/8/8/8/8/R1BQKB1R[] w -'
    turns '^a1a8' 'a1a8 a1a8,^N'
    plays 'Ra8,^N' 'R7/6k1/8/8/8/8/8/2BQKB1R[N] b - - 1 1'
    turns '@' 'N@a1 N@b1 N@g1' 'Ra8,^N Kf7'
    turns '^a8b8' 'a8b8' 'Ra8 Kf7'
}

@test "rescue: a promoted pawn does not stand in for a lost piece, nor earn a rescue" {
    given chess+rescue '8/1P4k1/8/8/8/8/8/RNB1KBNR[] w -'
    turns '^b7' 'b7b8q b7b8r b7b8b b7b8n'
    plays 'b8=Q' '1Q~6/6k1/8/8/8/8/8/RNB1KBNR[] b - - 0 1'
    turns '^a1a8' 'a1a8 a1a8,^Q' 'b8=Q Kf7'
}

@test "rescue: a Chaplain is not lost by promoting" {
    given chess+chaplain+rescue '8/B5k1/8/8/8/8/8/RNBQK1NR[] w -'
    turns '^a7a8' 'a7a8 a7a8n a7a8r a7a8q'
    plays 'Ba8=N' 'N^7/6k1/8/8/8/8/8/RNBQK1NR[] b - - 0 1'
}

@test "semiconductivity: through friends, but not enemies" {
    given chess+semiconductivity
    goes a1 'a3 a4 a5 a6 a7'
    goes f2 'f3 f4'
    goes f2 'f4' 'Nf3 a6'
    refuses 'Ra8' 'the pawn on a7 blocks'
    given chess+semiconductivity '7k/8/8/8/8/6P1/6P1/K7 w'
    plays '2g4' '7k/8/8/8/6P1/6P1/8/K7 b - - 0 1'
    given chess+semiconductivity 'k7/8/8/8/8/8/P7/1R5K w'
    reads Ra1 'Ra1+'
}

@test "semiconductivity: a Bypasser with nowhere to land gives no check" {
    given chess+bypasser+semiconductivity '4r1rk/4d3/8/8/r7/5K2/r6p/8 b'
    reads Dd6 Dd6
    count 0 Dd6
    given chess+bypasser+semiconductivity '7k/8/8/4d3/4K3/8/7p/8 w'
    count 7
}

@test "semiconductivity: a Monk is not thrown through a friend" {
    given chess+flying-monk+semiconductivity 'k7/4p3/8/8/8/8/5P2/4K2R w K'
    turns '^e1g1' 'e1g1'
    given chess+flying-monk+semiconductivity 'k7/4p3/8/8/5P2/8/8/4K2R w K'
    turns '^e1g1' 'e1g1 e1g1,xe7'
}

@test "two-attackers: a chain jumps no piece that may not be captured" {
    given chess+roocker+two-attackers '7k/8/8/p7/8/8/8/R3K3 w'
    refuses 'Rxa6' 'a capture needs the king or two pieces'
}

@test "hand-over: a pawn that is put back may take en passant" {
    given chess+hand-over '7k/7p/8/8/8/8/3P3P/K7 w - - 0 2 handed=p'
    plays 'd4,@e4,^h2' '7k/7p/8/8/3Pp3/8/8/K7 b - d3 0 2 handed=P'
    plays 'd4,@e4,^h2 exd3,@a2,^h7' '7k/8/8/8/8/3p4/P7/K7 w - - 0 3 handed=p'
    plays 'd4,@f4,^h2' '7k/7p/8/8/3P1p2/8/8/K7 b - - 0 2 handed=P'
}

@test "semiconductivity: a friend on b1 is not why castling is refused" {
    given chess+semiconductivity '3rk3/8/8/8/8/8/8/RN2K3'
    refuses 'O-O-O' 'd1 is attacked by the rook on d8'
}

@test "replacement: the captured piece goes back on any empty square" {
    given chess+replacement '7k/8/8/3n4/4P3/8/8/K7 w'
    plays 'exd5,@a8' 'n6k/8/8/3P4/8/8/8/K7 b - - 0 1'
    # Four other moves, and 61 empty squares less the two from which a knight checks.
    count $((4 + 59))
    refuses 'exd5' 'put'
    given chess+replacement '7k/8/8/3p4/4P3/8/8/K7 w'
    count $((4 + 46))
}

@test "replacement: of several victims the highest comes back" {
    given chess+kamikaze+replacement '7k/8/8/2pr4/3N4/8/8/K7 w'
    plays 'Nxd4,@h2' '7k/8/8/8/8/8/7r/K7 b - - 0 1'
}

@test "tower-toll: a second Tower, no higher than the first" {
    given chess+tower+tower-toll '7k/(t2)1(t3)1(t4)3/8/8/8/6(t3)1/8/1K4R1 w'
    turns '^g1g3' 'g1g3 g1g3,xa7 g1g3,xc7'
    plays 'Rxg3,xc7' '7k/(t2)3(t4)3/8/8/8/6R1/8/1K6 b - - 0 1'
    refuses 'Rxg3,xe7' 'higher'
}

@test "the steps of a turn come in the manual's order" {
    given luotuoqi+hand-over+replacement+tower-toll '7k/(t2)7/8/8/8/6(t3)1/1E6/1K4R1 w - - 0 1 handed=m'
    plays 'Rxg3,xa7,@h7,@h6,^b2' '7k/7(t3)/7m/8/8/6R1/8/1K6 b - - 0 1 handed=E'
    given chess+dualist-monk+cube '7k/8/8/8/8/8/8/F2K3W w - - 0 1 cube=w'
    plays 'Fb2,Wh2' '7k/8/8/8/8/8/1F5W/3K4 b - - 1 1 cube=w'
    plays 'Fb2,Wh2,Wh3,Fc3' '7k/8/8/8/8/2F4W/8/3K4 b - - 1 1'
}

@test "a turn that goes on without cause is told what would let it" {
    given chess+cube+flying-monk
    refuses 'e4,d4' 'only with the Cube after a quiet move or to throw a Monk after castling'
}

@test "a move in place of a turn's later step is told what may follow" {
    given chess+flying-monk '4k3/8/8/8/8/8/P7/4K2R'
    refuses 'O-O,a3' 'can only be a throw'
    given chess+rescue+hand-over '8/8/4k3/8/8/8/8/R3K3'
    refuses 'Ra8,Kd2' 'can only be a rescue (^ and a letter) or handing over'
    given chess+dualist-monk+hand-over '8/8/4k3/8/8/8/8/FW2K2R'
    refuses 'Fb2,Kd2' 'only a wazir may make the second move'
    refuses 'Fb2,O-O' 'only a wazir may make the second move'
    refuses 'Fb2,b1b3' 'a wazir steps one square'
}

@test "every command and diagram takes a game of many options" {
    local format many=chess+nickel+terminator+dualist-monk+roocker+killer-immobilizer+hand-over+cube
    for format in pgn json text svg html epd; do
        expect 0 convert -v "$many" --to "$format" - <<<'1. Nxb1,^h2 e5,d5,@h3,^a7 *'
        says_nothing
    done
    expect 0 convert -v "$many" --to pgn - <<<'1. Nxb1,^h2 e5,d5,@h3,^a7 *'
    expect 0 validate --strict -q <<<"$output"
}

@test "a diagram shows the piece in hand, and how long another has been held" {
    local two=chess+killer-immobilizer+hand-over fen='7k/8/8/3n4/3Q4/8/8/K7 b - - 1 1' plain field
    expect 0 convert -v "$two" -f "$fen handed=N held=d5:1" --to text
    has "$output" $'Held: d5, for one turn\nHanded over: White\'s knight'
    plain=$(convert -v "$two" -f "$fen" --to svg | grep -o '<' | wc -l)
    for field in handed=Q held=d5:1; do
        (($(convert -v "$two" -f "$fen $field" --to svg | grep -o '<' | wc -l) > plain))
    done
}

@test "solve finds a mate on a frozen king, and one by a chain" {
    expect 0 solve -v chess+fiend --keys -s '#1' -f '6Qk/8/6K1/8/8/8/8/8 w'
    prints 'g6g7 g6h7'
    expect 0 solve -v chess+roocker --keys -s '#1' -f '8/3k4/8/p7/8/8/8/1R5K w'
    prints 'b1a1'
}

@test "two options for one slot are refused by name" {
    expect 2 perft -v chess+nickel+novice 1
    says nickel
    says novice
}

@test "a pair that makes no sense is refused with its reason" {
    expect 2 perft -v chess+rescue+recapture 1
    says 'what becomes of a captured piece'
    expect 2 perft -v chess+flying-monk+royal-leap 1
    says 'castling'
}

@test "the seven adopted options on chess give luotuoqi's counts" {
    local seven=chess+eaglet+mule+bypasser+rook-camel+tower+cube+flanking
    grep 'variant luotuoqi' testdata/vectors/perft.epd |
        sed -E "s/variant luotuoqi/variant $seven/; s/;D[0-9]+ [0-9]{7,}//g" >"$BATS_TEST_TMPDIR/seven.epd"
    expect 0 perft --suite "$BATS_TEST_TMPDIR/seven.epd"
    [[ $(grep -c ';D2' "$BATS_TEST_TMPDIR/seven.epd") -gt 0 ]]
}

@test "hundreds of steps to one square are all told apart" {
    local board='3T3T/T2T2T1/1T1T1T2/2TTT3/TTT1TTTT/2TTT1pp/1T1T1npk/TK1T2rr w -'
    given chess+tower+semiconductivity "${board//T/(T16)}"
    reads 'h8d4/15' 'Th8d4/15'
}
