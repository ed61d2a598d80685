#!/usr/bin/env bats
# solve: help and series play that is too long for a search of every turn.

load helper

# Zdravko Maslar.
MASLAR='8/8/8/8/8/1k6/5nB1/2K5 b'

@test "a helpmate in eight, on one thread or several" {
    local threads
    for threads in 1 3; do
        expect 0 solve --keys "-j$threads" -s 'h#8' -f "$MASLAR"
        prints 'b3c3 c1b1 c3d2 g2f1 d2e1 b1c2 f2h3 c2d3 e1f2 d3e4 f2g1 e4f3 g1h1 f3g3 h3g1 f1g2'
    done
}

@test "a long helpmate a move too short has no solution" {
    expect 1 solve --keys -s 'h#7' -f "$MASLAR"
}

@test "a helpmate in five with a Falcon and a Hunter" {
    expect 0 solve --json -v falcon-hunter -s 'h#5' -f '8/8/8/6fH/2nk4/1p6/8/K7[] b'
    has "$output" '"solutions":52,'
}

@test "a long helpmate that runs out of time says so" {
    expect 1 solve --time 0.05 -s 'h#12' -f 'rnbqkbnr/pppppppp/8/8/8/8/8/4KN2 b'
    says 'stopped by the time limit'
}
