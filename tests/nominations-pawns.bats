#!/usr/bin/env bats

load nominations

@test "eaglet: diagonally forward or straight back, and no promotion" {
    given chess+eaglet '7k/1E6/8/2e5/3E4/3e4/8/K7 w'
    goes d4 'c5 e5 d3'
    goes b7 'a8 c8 b6'
}

@test "novice: moves diagonally only while the square ahead is empty" {
    given chess+novice
    goes e2 'd3 f3'
    count 18
    given chess+novice '7k/1P6/8/2pp4/3P4/8/8/K7 w'
    goes d4 'c5'
    goes b7 'a8q a8r a8b a8n c8q c8r c8b c8n'
    refuses d4e5 'the square ahead'
    rejects 'P6k/8/8/8/8/8/8/K7 w' 'must have promoted'
    given chess+novice
    plays 'ed3' 'rnbqkbnr/pppppppp/8/8/8/3P4/PPPP1PPP/RNBQKBNR b KQkq - 0 1'
}

@test "left-right-pawns: the array, and the source's captures from b2" {
    given chess+left-right-pawns
    plays 'a4' 'rnbqkbnr/lplplplp/8/8/P7/8/1LPLPLPL/RNBQKBNR b KQkq - 0 1'
    refuses 'b4' 'takes an L'
    given chess+left-right-pawns '7k/8/8/8/8/p1p5/pLp5/7K w'
    goes b2 'a3 c2 b3 b4'
    refuses b2c3 'captures ahead to its left'
    given chess+left-right-pawns '7k/8/8/8/8/p1p5/pPp5/7K w'
    goes b2 'c3 a2 b3 b4'
    given chess+left-right-pawns '7k/PlP5/P1P5/8/8/8/8/7K b'
    goes b7 'c6 a7 b6 b5'
}

@test "left-right-pawns: en passant by either capture" {
    given chess+left-right-pawns '7k/3p4/4P3/2P1P3/8/8/8/K7 b'
    turns 'd6$' 'c5d6 e6d6' d5
    plays 'd5' '7k/8/4P3/2PpP3/8/8/8/K7 w - d6 0 2'
    plays 'd5 exd6' '7k/8/3P4/2P1P3/8/8/8/K7 b - - 0 2'
}

@test "rapid-pawn: one or two forward, capturing one or two diagonally" {
    given chess+rapid-pawn '7k/8/1p3p2/4p3/3P4/8/8/K7 w'
    goes d4 'd5 d6 b6 e5'
}

@test "checker: the source's four moves from e2" {
    given chess+checker
    goes e2 'd3 c4 f3 g4'
    given chess+checker '7k/8/8/8/8/3N4/4P3/K7 w'
    goes e2 'f3 g4'
}

@test "checker: the source's capture en passant, e4-c2" {
    given chess+checker '7k/8/8/8/4p3/8/4P3/K7 w'
    plays 'c4' '7k/8/8/8/2P1p3/8/8/K7 b - d3 0 1'
    goes e4 'd3 f3 c2' c4
    plays 'c4 exc2' '7k/8/8/8/8/8/2p5/K7 w - - 0 2'
    goes e4 'd3 f3' 'c4 Kh7 Ka2'
    given chess+checker '7k/8/2p5/3N4/8/8/4P3/K7 w'
    plays 'c4' '7k/8/2p5/3N4/2P5/8/8/K7 b - d3 0 1'
    plays 'c4 c6xe4xc2' '7k/8/8/8/8/8/2p5/K7 w - - 0 2'
    rejects '7k/8/8/8/4p3/8/4P3/K7 b - d3' 'd3'
}

@test "checker: jumps forward only, may stop, and promotes" {
    given chess+checker '7k/4p3/8/4p3/8/2p5/1P6/n6K w'
    goes b2 'a3 d4 d4f6 d4f6d8q d4f6d8r d4f6d8b d4f6d8n'
    plays 'b2xd4xf6xd8=N' '3N3k/8/8/8/8/8/8/n6K b - - 0 1'
    given chess+checker '8/8/8/4k3/8/2p5/1P6/7K b'
    turns '^c3' 'c3d2 c3a1q c3a1r c3a1b c3a1n'
    given chess+checker '8/8/8/4k3/8/2n5/1P6/7K b'
    turns '^c3' 'c3a2 c3a4 c3b1 c3b5 c3d1 c3d5 c3e2 c3e4'
    refuses 'Kd5 Kh2 Ke5' 'b2'
}

@test "militia: shoots what is next to two, and captures in no other way" {
    given chess+militia '7k/8/8/2n1r3/3P1P2/8/8/K7 w'
    turns '^[c-f]' 'd4d5 f4f5 e5e5x'
    plays 'Pxe5' '7k/8/8/2n5/3P1P2/8/8/K7 b - - 0 1'
    refuses 'dxc5' 'next to two'
    given chess+militia '8/8/4k3/8/3P1P2/8/8/K7 b'
    goes e6 'd7 e7 f7 d6 f6 d5 f5'
    given chess+militia '7k/3p4/8/4P3/8/8/8/K7 b'
    goes e5 'e6' d5
}

@test "nickel: its added moves and captures" {
    given chess+nickel '7k/8/8/3n2p1/3P2P1/8/1P6/7K w'
    goes d4 'c5 d5 e5 d3'
    goes g4 'f5 h5 g3'
    goes b2 'a3 b3 c3 b4 b1'
    refuses 'gxg5' 'another Nickel'
    goes b2 'a3 b3 c3 b4 b1' 'b3 Kh7 b2 Kh8'
}

@test "nickel: en passant and knuckling" {
    given chess+nickel '7k/3p4/8/4P3/8/8/8/K7 b'
    plays 'd5 exd6' '7k/8/3P4/8/8/8/8/K7 b - - 0 2'
    given chess+nickel '7k/8/8/4p3/4P3/8/8/K7 w'
    plays 'd5' '7k/8/8/3Pp3/8/8/8/K7 b - - 0 1 knuckle=e4d5'
    plays 'd5 exe4' '7k/8/8/8/4p3/8/8/K7 w - - 0 2'
    plays 'd5 Kh7 Ka2 e4' '8/7k/8/3P4/4p3/8/K7/8 w - - 0 3'
    plays 'e3 e4' '7k/8/8/8/4p3/4P3/8/K7 w - - 0 2'
    given chess+nickel '7k/8/8/3Pp3/8/8/8/K7 b - - 0 1 knuckle=e4d5'
    plays 'exe4' '7k/8/8/8/4p3/8/8/K7 w - - 0 2'
    rejects '7k/8/8/3Pp3/8/8/8/K7 b - - 0 1 knuckle=d4d5' 'knuckle'
}

@test "nickel: FEN gives a knuckle only where it is legal" {
    local taken='4k3/8/8/P1Q5/8/8/8/4K3 b - - 0 1'
    given chess+nickel+killer-immobilizer '4k3/8/8/1pQ5/1P6/8/8/4K3 w - - 0 1 held=b5:2'
    plays 'a5' "$taken"
    given chess+nickel+killer-immobilizer "$taken knuckle=b4a5"
    plays 'Kf8' '5k2/8/8/P1Q5/8/8/8/4K3 w - - 1 2'
    given chess+nickel '8/8/8/R3p2k/4P3/8/8/K7 w'
    plays 'f5' '8/8/8/R3pP1k/8/8/8/K7 b - - 0 1'
    given chess+nickel+fiend '7k/8/5Q2/4p3/4P3/8/8/K7 w'
    plays 'd5' '7k/8/5Q2/3Pp3/8/8/8/K7 b - - 0 1'
}

@test "novice: the square ahead must be empty even where friends may be passed" {
    given chess+novice+semiconductivity '7k/8/8/8/8/4N3/4P3/K7 w'
    goes e2 ''
}

@test "nickel: one that is put in the way afterwards never blocked, and cannot knuckle" {
    given chess+nickel+replacement '4k3/8/8/3p4/4P3/8/8/4K3'
    plays 'exd5,@e5 e4' '4k3/8/8/3P4/4p3/8/8/4K3 w - - 0 2'
}

@test "an en-passant square that no pawn crossed is a right like any other, which convert drops" {
    local pawn
    for pawn in left-right-pawns checker nickel; do
        expect 0 convert -v "luotuoqi+$pawn" --to fen <<<'4k3/8/8/8/4P3/8/8/4K3 w - e6'
        prints '4k3/8/8/8/4P3/8/8/4K3 w - - 0 1'
        says 'the right is dropped'
    done
    given chess+checker
    rejects '4k3/8/8/3p4/8/8/8/4K3 w - d6' 'can just have crossed d6'
    given luotuoqi+left-right-pawns '4k3/8/8/2Pl4/8/8/8/4K3 w - d6'
    plays 'cxd6' '4k3/8/3P4/8/8/8/8/4K3 b - - 0 1'
    given luotuoqi+checker '4k3/8/8/2p1P3/8/8/8/4K3 w - d6'
    plays 'exc7' '4k3/2P5/8/8/8/8/8/4K3 b - - 0 1'
    given chess+terminator
    rejects '4k3/8/3*4/3pP3/8/8/8/4K3 w - d6' 'can just have crossed d6'
}

@test "piece-of-eight: a Tower of one stone, which merges" {
    given chess+piece-of-eight
    goes a2 'a3 b3 b2'
    given chess+piece-of-eight '7k/8/8/8/8/8/(T1)(T1)6/7K w'
    plays 'Tb2 Kh7 Tb4' '8/7k/8/8/1(T2)6/8/8/7K b - - 3 2'
    given chess+piece-of-eight+tower
    goes d2 'c3 d3 e3 c2 e2 d1'
}
