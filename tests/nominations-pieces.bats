#!/usr/bin/env bats

load nominations

@test "takeover-knights: each takes on its own first square, and by replacement" {
    given chess+takeover-knights
    plays 'Ic3' 'ribqkbnr/pppppppp/8/8/8/2I5/PPPPPPPP/R1BQKBNR b KQkq - 1 1'
    given chess+takeover-knights '7k/8/4p3/3pp3/3N4/8/8/K7 w'
    plays 'Nxc6' '7k/8/2N1p3/4p3/8/8/8/K7 b - - 0 1'
    plays 'Nxe6' '7k/8/4N3/4p3/8/8/8/K7 b - - 0 1'
    plays 'Nf5' '7k/8/4p3/3ppN2/8/8/8/K7 b - - 1 1'
    given chess+takeover-knights '7k/8/4p3/3pp3/3I4/8/8/K7 w'
    plays 'Ixf5' '7k/8/4p3/3p1I2/8/8/8/K7 b - - 0 1'
    plays 'Ic6' '7k/8/2I1p3/3pp3/8/8/8/K7 b - - 1 1'
}

@test "takeover-knights: check from the next square needs somewhere to land" {
    given chess+takeover-knights '8/8/8/3k4/8/1N6/8/K7 w'
    reads Nd4 'Nd4+'
    given chess+takeover-knights '3k4/8/1N6/8/8/8/8/K7 w'
    reads Nd7 'Nd7'
}

@test "footsore-camel, knight-camel, lazy-camel and mule" {
    local fen='7k/8/8/8/1p6/3p4/P7/N6K w'
    given chess+footsore-camel "$fen"
    goes a1 'b1 d2'
    given chess+knight-camel "$fen"
    goes a1 'b3 c2 d2'
    given chess+lazy-camel "$fen"
    goes a1 'b2 b4'
    given chess+mule "${fen/N/M}"
    goes a1 'b1 b3 c2'
}

@test "teleporter: goes within two, and neither captures nor is captured" {
    given chess+teleporter 'r6k/8/8/8/8/2p5/1P6/N6K w'
    goes a1 'a2 a3 b1 b3 c1 c2'
    goes a8 'a7 a6 a5 a4 a3 b8 c8 d8 e8 f8 g8' Na2
    refuses 'Na2 Rxa2' 'cannot be captured'
}

@test "teleporter: sends friend or enemy, but not the enemy king" {
    given chess+teleporter '7N/8/8/8/8/k1p5/8/N3K3 w'
    turns ':' 'c3:f6 c3:g6 c3:h6 c3:f7 c3:g7 c3:h7'
    plays 'N:c3-g6' '7N/8/6p1/8/8/k7/8/N3K3 b - - 1 1'
    given chess+teleporter '4k3/8/8/8/N7/8/8/4K1NR w K'
    plays 'N:h1-b5' '4k3/8/8/1R6/N7/8/8/4K1N1 b - - 1 1'
    plays 'N:e1-b5' '4k3/8/8/1K6/N7/8/8/6NR b - - 1 1'
}

@test "kamikaze: takes both sides' pieces with it, but never next to its king" {
    given chess+kamikaze '7k/8/8/2pq4/3NP3/2R5/8/K7 w'
    plays 'Nxd4' '7k/8/8/8/8/8/8/K7 b - - 0 1'
    given chess+kamikaze '7k/8/8/8/8/2p5/1N6/K7 w'
    goes b2 'a4 c4 d3 d1'
    refuses 'Nxb2' 'own king'
    given chess+kamikaze '7k/8/8/7N/8/8/8/K7 w'
    reads Ng7 'Ng7+'
}

@test "terminator: destroys nine squares, which stop slides but not leaps" {
    given chess+terminator '3r3k/8/1n6/2p5/3N4/8/8/K7 w'
    plays 'Nxd4' '3r3k/8/1n6/2***3/2***3/2***3/8/K7 b - - 0 1'
    turns '^d8d' 'd8d7 d8d6' Nxd4
    goes b6 'a8 c8 d7 a4 b6' Nxd4
    given chess+terminator '7k/8/8/8/8/**6/**6/N6K w'
    goes a1 'c2 a1'
}

@test "samurai: dies unless it takes the honourable piece" {
    given chess+samurai '7k/8/2r5/8/3Np3/8/8/K7 w'
    goes d4 'b3 b5 c2 c6 e2 e6 f3 f5 c3 c4 c5 d3 d5 e3 e4 e5'
    plays 'Nxc6' '7k/8/2N5/8/4p3/8/8/K7 b - - 0 1'
    plays 'Ka2' '7k/8/2r5/8/4p3/8/K7/8 b - - 1 1'
    plays 'Nxe4' '7k/8/2r5/8/8/8/8/K7 b - - 0 1'
    given chess+samurai '7k/8/8/8/3Np3/8/8/K7 w'
    plays 'Ka2' '7k/8/8/8/3Np3/8/K7/8 b - - 1 1'
}

@test "samurai: has no duty when pinned or when its king is in check" {
    given chess+samurai '7k/6b1/2r5/8/3N4/8/8/K7 w'
    plays 'Ka2' '7k/6b1/2r5/8/3N4/8/K7/8 b - - 1 1'
    given chess+samurai '7k/8/8/r7/2N5/8/8/K7 w'
    plays 'Kb1' '7k/8/8/r7/2N5/8/8/1K6 b - - 1 1'
}

@test "bypasser: the source's ten captures from a1 to h8" {
    given chess+bypasser '1k4n1/5p1p/4p1p1/3p1p2/2p1p3/1p1p4/p1p5/Dn5K w'
    plays 'Dxh8' '1k4nD/7p/8/8/8/8/p7/1n5K b - - 0 1'
}

@test "roc, hopping-bishop and bishop-camel" {
    local fen='7k/8/8/8/3p4/8/P7/B3n2K w'
    given chess+roc "$fen"
    goes a1 'c3 b4 d2'
    given chess+hopping-bishop "$fen"
    goes a1 'b2 c3 d4 a3 a5 a7 c1 e1'
    given chess+bishop-camel "$fen"
    goes a1 'b2 c3 d4 d2'
}

@test "dualist-monk: goes as a king, or separates" {
    given chess+dualist-monk '7k/8/8/8/8/8/Pp6/B6K w'
    goes a1 'b1 b2 b1/f b1/w b2/f b2/w'
    plays 'Ba1xb2/W' '7k/8/8/8/8/8/PW6/F6K b - - 0 1'
}

@test "dualist-monk: a ferz and a wazir move in one turn" {
    given chess+dualist-monk '7k/8/8/8/8/8/8/F2K3W w'
    turns '^[ah]1' 'a1b2 h1g1 h1h2 a1b2,h1g1 a1b2,h1h2 h1g1,a1b2 h1h2,a1b2'
    plays 'Fb2,Wh2' '7k/8/8/8/8/8/1F5W/3K4 b - - 1 1'
    refuses 'Fb2,Kd2' 'wazir'
    given chess+dualist-monk '7k/8/5F2/8/8/8/8/3K3W w'
    turns '^f6g7' 'f6g7'
    refuses 'Fg7,Wh2' 'no check'
}

@test "chaplain: bishop and pawn, and may promote" {
    given chess+chaplain '8/7k/8/8/8/1p6/B7/7K w'
    goes a2 'b1 b3 a3 a4'
    given chess+chaplain '8/B7/1p6/8/7k/8/8/7K w'
    goes a7 'b6 a8 a8n a8r a8q b8 b8n b8r b8q'
    plays 'Ba8=N' 'N7/8/1p6/8/7k/8/8/7K b - - 0 1'
}

@test "sliding-bishop and sliding-rook: a step aside after a quiet slide" {
    given chess+sliding-bishop '7k/8/8/8/3p4/1p6/8/B6K w'
    goes a1 'b2 c3 d4 a2 b1 c2 c4 d3'
    given chess+sliding-rook '7k/8/8/8/p7/8/2p5/R1N4K w'
    goes a1 'a2 a3 a4 b1 b2 b3 b4'
}

@test "crooked-picket: zigzags, and is blocked on the first square" {
    given chess+crooked-picket '7k/8/8/p7/8/8/8/B6K w'
    goes a1 'a3 b4 a5 c1 d2 e1 f2 g1 h2'
    refuses Bb2 'first square'
    given chess+crooked-picket '7k/8/8/8/8/8/1p6/B6K w'
    goes a1 ''
}

@test "separate-realms-rook, crowned-rook and rook-camel" {
    local fen='7k/8/8/8/p7/8/8/R1N4K w'
    given chess+separate-realms-rook "$fen"
    goes a1 'a3 a5 a7 a4'
    given chess+crowned-rook "$fen"
    goes a1 'a2 a3 a4 b1 b2'
    given chess+rook-camel "$fen"
    goes a1 'a2 a3 a4 b1 b4'
}

@test "roocker: the source's three chains" {
    given chess+roocker '7k/1p6/5p2/p7/8/8/8/RK6 w'
    reads 'a1-a7-f7-f3' 'Ra1xa7xf7xf3'
    plays 'Ra1xa7xf7xf3' '7k/8/8/8/8/5R2/8/1K6 b - - 0 1'
    plays 'Ra1xa6xh6' '7k/1p6/7R/8/8/8/8/1K6 b - - 0 1'
    plays 'Ra1xa7xh7' '7k/7R/5p2/8/8/8/8/1K6 b - - 0 1'
    goes a1 'a2 a3 a4 a6 a7 a8 a6g6 a6h6 a7c7 a7d7 a7e7 a7f7 a7g7 a7h7
             a7f7f5 a7f7f4 a7f7f3 a7f7f2 a7f7f1'
    refuses 'Rxa5' 'jumping'
    refuses 'Rxf3' 'as in Ra1xa7xf7xf3'
    refuses 'a1-a7-f7-a7' 'no jump from f7 to a7'
}

@test "roocker: a chain is suggested only from the origin that was written" {
    given chess+roocker '7k/1p6/5p2/p7/8/8/8/R6K'
    refuses 'Ra1xf3' 'as in Ra1xa7xf7xf3'
    refuses 'Rb1xf3' 'White has no Roocker on b1'
}

@test "roocker: checks through a chain" {
    given chess+roocker '8/3k4/8/p7/8/8/8/1R5K w'
    reads Ra1 'Ra1#' # by a6, a7 or a8, it sweeps all three ranks
    given chess+roocker '8/3kp3/8/p7/8/8/8/1R5K w'
    reads Ra1 'Ra1'
}

@test "roocker: a chain may come home, and has at most eight jumps" {
    given chess+roocker 'k7/8/8/8/3p4/2p1p3/2Rp4/7K w'
    plays 'Rc2xc4xe4xe2xc2' 'k7/8/8/8/8/8/2R5/7K b - - 0 1'
    given chess+roocker 'k7/3p1p2/2p3p1/5p2/2p1p3/3p4/p7/R6K w'
    refuses 'a1-a3-e3-e5-g5-g7-e7-c7-c5-c3' 'at most 8'
    plays 'Ra1xa3xe3xe5xg5xg7xe7xc7xc5' 'k7/8/8/2R5/2p5/8/8/7K b - - 0 1'
}

@test "dagger: slides on after a capture, and stops at the second" {
    given chess+dagger '7k/3p4/3p4/8/3p4/8/3Rp3/K7 w'
    goes d2 'c2 e2 d1 d3 d4 d5 d6'
    plays 'Rxd5' '7k/3p4/3p4/3R4/8/8/4p3/K7 b - - 0 1'
    plays 'Rxd6' '7k/3p4/3R4/8/8/8/4p3/K7 b - - 0 1'
    refuses 'Rxd7' 'second capture'
    given chess+dagger '3k4/8/3p4/8/8/8/2R5/K7 w'
    reads Rd2 'Rd2+'
}

@test "foundation: loses its knight's move to a Mule of either side" {
    given chess+mule+foundation '7k/8/8/8/8/8/P7/RK6 w'
    goes a1 'b3 c2'
    given chess+mule+foundation '7k/8/8/8/8/1M6/P7/RK6 w'
    goes a1 ''
    refuses Rc2 'Mule'
    given chess+mule+foundation '7k/8/8/8/8/8/P1m5/RK6 w'
    goes a1 ''
    given chess+foundation '7k/8/8/8/8/1N6/P7/RK6 w'
    goes a1 'c2'
}

@test "fiend: sixteen leaps, and no capture" {
    given chess+fiend '7k/8/8/8/3Q4/8/8/K7 w'
    goes d4 'a2 a3 a5 a6 g2 g3 g5 g6 b1 c1 e1 f1 b7 c7 e7 f7'
    given chess+fiend '7k/8/8/8/1p6/8/8/Q6K w'
    goes a1 'c4 d2 d3'
}

@test "fiend: a frozen piece neither moves nor checks" {
    given chess+fiend '7k/8/8/r1p5/1Q6/8/8/K7 b'
    turns . 'h8g8 h8g7 h8h7'
    refuses 'c4' 'frozen'
    given chess+fiend '7k/8/8/r1p5/1Q6/8/8/K7 w'
    goes b4 ''
    given chess+fiend '6Qk/8/6K1/8/8/8/8/8 w'
    reads Kg7 'Kg7#'
}

@test "fiend: a teleport or a separation is told that its piece is frozen" {
    given chess+teleporter+fiend '4k3/8/8/8/8/8/1q6/N3KN2'
    refuses 'N:e1-c1' 'a frozen Teleporter'
    given chess+dualist-monk+fiend '7k/8/8/8/8/8/1q6/B6K'
    refuses 'Ba1-a2/F' 'a frozen Monk'
}

@test "killer-immobilizer: goes three, and takes on the third turn" {
    given chess+killer-immobilizer '7k/8/8/8/8/8/PP6/Q6K w'
    goes a1 'b1 c1 d1'
    given chess+killer-immobilizer '7k/8/8/3n4/8/8/3Q4/K7 w'
    plays 'Qd4' '7k/8/8/3n4/3Q4/8/8/K7 b - - 1 1 held=d5:1'
    goes d5 '' Qd4
    plays 'Qd4 Kh7 Qe4' '8/7k/8/3n4/4Q3/8/8/K7 b - - 3 2 held=d5:2'
    plays 'Qd4 Kh7 Qe4 Kh8 Kb1' '7k/8/8/8/4Q3/8/8/1K6 b - - 0 3'
    plays 'Qd4 Kh7 Qe4 Kh8 Qe3' '7k/8/8/3n4/8/4Q3/8/K7 b - - 5 3'
    rejects '7k/8/8/3n4/8/8/3Q4/K7 b - - 0 1 held=d5:1' 'd5'
}

@test "killer-immobilizer: neither holds nor takes its like, and never takes the king" {
    given chess+killer-immobilizer '8/8/8/2kq4/3Q4/8/p7/7K w'
    turns '^(c5|d5d)' 'd5d6 d5d7 d5d8' Kh2
    plays 'Kh2' '8/8/8/2kq4/3Q4/8/p6K/8 b - - 1 1'
}

@test "killer-immobilizer: a capture that would expose its king waits" {
    given chess+killer-immobilizer 'r6k/8/8/n7/1Q6/8/7P/K7 w - - 0 1 held=a5:2'
    plays 'h3' 'r6k/8/8/n7/1Q6/7P/8/K7 b - - 0 1 held=a5:2'
    plays 'h3 Kh7 Kb1' 'r7/7k/8/8/1Q6/7P/8/1K6 b - - 0 2'
}

@test "killer-immobilizer: the source's choice between a rook and a knight" {
    given chess+killer-immobilizer 'r6k/8/8/r7/nQ6/2p5/7P/K7 w - - 0 1 held=c3:2,a4:2,a5:2'
    turns '^h2h3' 'h2h3,=a4 h2h3,=a5'
    plays 'h3,=a4' 'r6k/8/8/8/nQ6/7P/8/K7 b - - 0 1 held=a4:2'
    plays 'h3,=a5' 'r6k/8/8/r7/1Q6/7P/8/K7 b - - 0 1 held=a5:2'
    plays 'Kb1' 'r6k/8/8/8/1Q6/8/7P/1K6 b - - 0 1'
    refuses 'h3' 'spare'
}

@test "killer-immobilizer: its choices are read in any order" {
    given chess+killer-immobilizer 'r6k/8/8/r7/nQ6/8/5Q1P/K3nn1r w - - 0 1 held=e1:2,f1:2,a4:2,a5:2'
    turns '^h2h3' 'h2h3,=a4,=e1 h2h3,=a4,=f1 h2h3,=a5,=e1 h2h3,=a5,=f1'
    reads 'h3,=a5,=f1' 'h3,=a5,=f1'
    reads 'h3,=f1,=a5' 'h3,=a5,=f1'
    refuses 'h3,=a4,=a5' 'spare'
}

@test "tower: four squares take at least four stones" {
    given chess+tower '6k1/8/8/8/8/8/8/(T8)6K w'
    turns '^a1a5' 'a1a5 a1a5/4 a1a5/5 a1a5/6 a1a5/7'
}

@test "queen-camel" {
    given chess+queen-camel '7k/8/8/8/P7/8/1P6/QN5K w'
    goes a1 'a2 a3 b4'
}

@test "quecker: the source's chain d1-g4-g6-e8" {
    given chess+quecker 'k7/5p2/8/6p1/8/5p2/8/K2Q4 w'
    reads 'd1-g4-g6-e8' 'Qd1xg4xg6xe8'
    plays 'Qd1xg4xg6xe8' 'k3Q3/8/8/8/8/8/8/K7 b - - 0 1'
}

@test "ancestral-dragon: relays to pieces beside it, but not to kings or pawns" {
    given chess+ancestral-dragon '7k/8/8/8/8/p7/P7/NQK5 w'
    goes a1 'b3 c2 b2'
    goes c1 'c2 d1 d2'
    given chess+ancestral-dragon '7k/8/8/8/8/8/1P6/NQ5K w'
    goes b2 'b3 b4'
    goes a1 'b3 c2 a2 a3 a4 a5 a6 a7 a8'
    given chess+ancestral-dragon 'k7/8/8/8/8/8/8/N1Q4K w'
    reads Qb1 'Qb1#'
    given chess+ancestral-dragon 'k7/8/8/8/8/8/7K/nQ6 b'
    turns '^a1b' 'a1b1 a1b2 a1b3'
}

@test "ancestral-dragon: takes its own article in a list of promotions" {
    given chess+ancestral-dragon '4k3/P7/8/8/8/8/8/4K3'
    refuses 'a8' 'an Ancestral Dragon, rook, bishop or knight'
}

@test "ancestral-dragon: a relayed move binds a Samurai, and lets a Mule hold a Foundation" {
    given chess+samurai+ancestral-dragon '1r2k3/8/8/8/8/8/8/QN2K3'
    plays 'Ke2' '1r2k3/8/8/8/8/8/4K3/Q7 b - - 1 1'
    plays 'Nxb8' '1N2k3/8/8/8/8/8/8/Q3K3 b - - 0 1'
    given chess+mule+foundation+ancestral-dragon 'qm5k/8/8/8/8/8/8/1R5K'
    refuses 'Rc3' 'while the Mule on b8 bears on it'
    given chess+mule+foundation+ancestral-dragon 'qm5k/8/1p6/8/8/8/8/1R5K'
    plays 'Rc3' 'qm5k/8/1p6/8/8/2R5/8/7K b - - 1 1'
}

@test "spawning-queen: a pawn beside her, while there are fewer than twelve" {
    given chess+spawning-queen
    count 20
    given chess+spawning-queen '7k/8/8/8/8/PPP5/PPP1PPPP/3QK3 w'
    turns 'p$' 'd2d2p'
    plays 'Q:P@d2' '7k/8/8/8/8/PPP5/PPPPPPPP/3QK3 b - - 0 1'
    given chess+spawning-queen '7k/8/8/8/8/PPPPP3/PPP1PPPP/3QK3 w'
    turns 'p$' ''
}
