# pick: its tests, its outputs, and what it does with bad records.
load helper

setup() {
    GAMES=$BATS_TEST_TMPDIR/games.pgn
    cat >"$GAMES" <<'END'
[Id "fool"] [White "Müller, Ann"] [Black "Bob"] [Date "1994.05.01"] [WhiteElo "950"] [Result "0-1"]
1.f3 e5 2.g4 Qh4# 0-1

[Id "open"] [White "Bob"] [Black "Cy"] [Date "1995.??.??"] [WhiteElo "2500"] [Result "1-0"]
1.e4 c5 (1...e5 2.Nf3 Nc6 3.Bb5 a6 4.O-O) 2.Nf3 d6 1-0

[Id "late"] [White "Cy"] [Black "Ann"] [Date "1995.06.11"] [WhiteElo "?"] [Result "1/2-1/2"]
1.Nf3 c5 2.e4 Nc6 1/2-1/2

[Id "rich"] [Date "????.??.??"]
1. e4 d5 2. exd5 e5 3. dxe6 Bb4 4. exf7+ Ke7 5. fxg8=N+ Rxg8 6. Nf3 a6 7. Be2 a5 8. O-O *

[Id "drop"] [Variant "Crazyhouse"]
1. e4 d5 2. exd5 Qxd5 3. P@e4 *

[Id "ending"] [FEN "4k3/r7/8/8/8/1n6/P7/R3K3 w"]
1. axb3 Kd7 *
END
}

# usage: picks 'ID ...' TEST ...
picks() {
    expect "$([[ $1 ]] && echo 0 || echo 1)" pick --table Id "${@:2}" "$GAMES"
    same "${lines[*]:1}" "$1"
    says_nothing
}

# usage: ends TURNS ENDING [FEN [VARIANT]]
ends() {
    local game="[Variant \"${4:-}\"] [FEN \"${3:-}\"] $1 *"
    expect 0 pick --table ending,turns <<<"$game"
    same "${lines[1]%,*}" "$2"
    expect 0 validate -q --json <<<"$game"
    has "$output" "\"ending\":$([[ $2 ]] && echo "\"$2\"" || echo null)"
    [[ -z $2 ]] || expect 0 pick --ending "$2" <<<"$game"
}

@test "pick writes records as they came, in order, on any number of threads" {
    cd "$BATS_TEST_TMPDIR"
    awk 'BEGIN { while (i++ < 9000) printf "[Round  \"%d\"]\r\n\r\n1.e4 {r\351ti}  e5 *\r\n\r\n", i }' >many
    pick -j3 --opening e4 many | cmp - many
    pick -j3 --tag 'Round>8998' many | cmp - <(tail -n 8 many)
    same "$(pick --men Kb1 <<<$'k7/8/8/8/8/8/8/K7 w\nk7/8/8/8/8/8/8/1K6  w ;id "b"')" 'k7/8/8/8/8/8/8/1K6  w ;id "b"'
}

@test "--tag compares text, numbers and expressions" {
    picks open --tag 'WhiteElo>=2500'
    picks fool --tag 'whiteelo < 2500'
    picks 'fool late rich drop ending' --tag 'WhiteElo!=2500'
    picks open --tag White=Bob
    picks '' --tag White=bob
    picks 'rich drop ending' --tag White=
    picks 'open late' --tag 'White~^(BOB|cy)$'
    picks fool --tag 'White~m.ller'
    picks open --tag 'White<C'
    picks late --tag Result=1/2-1/2 --tag 'Black>=Ann'
}

@test "--tag compares dates as far as they are known" {
    picks fool --tag 'Date<1995'
    picks 'fool open late' --tag 'Date<=1995'
    picks 'open late' --tag 'Date=1995'
    picks late --tag 'Date>=1995-06'
    picks 'open late' --tag 'Date>1994.05.01'
    picks fool --tag 'Date<1995/6/11'
}

@test "--player looks at both names, in any case" {
    picks 'fool late' --player ANN
    picks late --player ann --player cy
    picks fool --player 'MÜLLER, a'
    picks '' --player 'ü.ler'
}

@test "tests of tags need no rules" {
    local game='[Variant "xyzzy"][White "Ann"] 1. Zz9 *'
    expect 0 pick --player ann <<<"$game"
    prints "$game"
    expect 1 pick --turns 1 <<<"$game"
    says "unknown variant 'xyzzy'"
}

@test "--turns, --opening and --has look at the main line" {
    picks 'fool open late drop' --turns 4-5
    picks 'rich ending' --turns 0-2,15-
    picks open --opening '1. e2e4 c5'
    picks 'rich drop' --opening 'e4 d5 exd5'
    picks drop --opening 'e4 d5 exd5 Qxd5 P@e4'
    picks '' --opening 'e4 c5 Nf3 d6 d4'
    picks rich --has castling --has en-passant --has promotion --has underpromotion
    picks drop --has drop
    expect 1 pick --has underpromotion <<<'[FEN "7k/P7/8/8/8/8/8/K7 w"] 1. a8=Q+ *'
}

@test "--position finds transpositions, by the fields that it is given" {
    local board=rnbqkbnr/pp1ppppp/8/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R
    picks 'open late' --position "$board b KQkq e3 7 30"
    picks 'open late' --position "$board"
    picks '' --position "$board w"
    picks '' --position "$board b Kkq"
    picks ending --position '4k3/r7/8/8/8/1n6/P7/R3K3 w Q -'
    picks drop --position 'rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[Pp] w'
    picks '' --position 'rnb1kbnr/ppp1pppp/8/3q4/8/8/PPPP1PPP/RNBQKBNR[P] w'
}

@test "--men and --material hold at one time" {
    picks 'open late' --men 'Nf3 pc5'
    picks '' --men 'Pe2 pd6'
    picks ending --material KRPkr
    picks ending --material RPvRN
    picks '' --material KRkr
}

@test "endings: on the board, by repetition, by the clock and for want of material" {
    local dance='Nf3 Nf6 Ng1 Ng8' rooks='r3k3/8/8/8/8/8/8/R3K3 w'
    picks fool --ending stalemate,checkmate
    ends "$dance $dance" repetition
    ends "$dance Nf3 Nf6 Ng1" ''
    ends 'Rb1 Rb8 Ra1 Ra8 Rb1 Rb8 Ra1 Ra8' '' "$rooks Qq"
    ends Rb1 fifty-moves "$rooks - - 99 80"
    ends Rb1 '' "$rooks - - 98 80"
    ends Qf7 stalemate '7k/8/8/8/8/8/5Q2/K7 w - - 99 80'
    for men in 8 N7 B7 B1b1B3; do ends '' dead "7k/8/8/8/$men/8/8/1K6 w"; done
    for men in NN6 Nn6 Bb6 Bn6 P7 R7; do ends '' '' "7k/8/8/8/$men/8/8/1K6 w"; done
    ends '' '' '7k/8/8/8/8/8/8/K7[N] w' pocket-knight
    ends '' '' '7k/8/8/8/8/8/8/K7 w' duck
    ends '' '' '7k/8/8/8/N7/8/8/K7 w' chess+knight-camel
}

@test "each game has its own endings, and its own dead material" {
    ends 'e4 f6 Qh5+' 'three checks' 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 1+3' 3check
    ends 'Kh8 Kb8' 'race drawn' '8/1k5K/8/8/8/8/8/8 w' racing-kings
    expect 0 pick --ending King-Exploded <<<'[Variant "Atomic"] Nf3 a6 Ne5 a5 Nxf7 *'
    expect 2 pick --ending king-exploded -v horde </dev/null
    says 'checkmate, stalemate, no step, no men, repetition'
    while read -r game men ending; do
        ends '' "$ending" "7k/8/8/8/$men/8/8/1K6 w" "$game"
    done <<'END'
three-check 8 dead
three-check N7
king-of-the-hill 8
atomic R7 dead
atomic NN6 dead
atomic Bb6 dead
atomic B1b5
atomic Q7
antichess Bb6
END
    ends '' dead '8/8/8/8/Bb6/8/8/8 w' antichess
    ends '' '' '8/8/8/8/B1b5/8/8/8 w' antichess
}

@test "--not takes what fails any test" {
    picks 'open rich drop ending' --not --player ann
    picks 'fool open rich drop ending' --not --player ann --opening Nf3
    picks 'fool open late drop ending' --not --men Ng8
}

@test "--unique knows a game however it is spelt, and takes no two for one" {
    expect 0 pick --unique --table Id <<'END'
[Id "a"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O *
[Id "same"] [Variant "Standard"] [FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w"]
e2e4 {!} e7-e5 (c5) Ngf3 Nf6 Bc4 Bc5 e1g1 1-0
[Id "order"] 1. Nf3 e5 2. e4 Nf6 3. Bc4 Bc5 4. O-O *
[Id "short"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 *
[Id "game"] [Variant "crazyhouse"] 1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O *
[Id "queen"] [FEN "8/P7/7k/8/8/8/8/K7 w"] 1. a8=Q *
[Id "rook"] [FEN "8/P7/7k/8/8/8/8/K7 w"] 1. a8=R *
[Id "start"] [FEN "8/P7/8/7k/8/8/8/K7 w"] 1. a8=R *
END
    same "${lines[*]:1}" 'a order short game queen rook start'
}

@test "--unique sees through coordinates in every game" {
    local once games=testdata/vectors/games.pgn
    once=$(pick --count "$games")
    for game in $(pick --table variant "$games" | tail -n +2 | sort -u); do
        pick --tag "Variant=$game" "$games" >"$BATS_TEST_TMPDIR/san" || continue
        convert --to uci "$BATS_TEST_TMPDIR/san" >"$BATS_TEST_TMPDIR/uci"
        same "$(pick -v "$game" --unique --count "$BATS_TEST_TMPDIR"/{san,uci})" "$(wc -l <"$BATS_TEST_TMPDIR/uci")"
    done
    same "$(pick --unique --count "$games" "$games")" "$once"
}

@test "--table writes CSV that holds no formula, or JSON" {
    local game='[A "=1+1"][B "x, \"y\""][C "-5"][D " @a"][E "a;=b"] 1. e4 *'
    expect 0 pick --table 'A,B,C, D,E,F,turns,variant,next' <<<"$game"
    prints $'A,B,C,D,E,F,turns,variant,next\n'"'=1+1,\"x, \"\"y\"\"\",-5,' @a,\"a;=b\",,1,chess,e4"
    expect 0 pick --json --table A,F,turns,ending,fen <<<"$game"
    prints '{"A":"=1+1","F":null,"turns":1,"ending":null,"fen":"rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1"}'
    expect 1 pick --json --table A < <(printf '[A "\xe9"] *\n[A "b"] *')
    prints '{"A":"b"}'
    says --encoding
}

@test "--by counts results, and explores an opening" {
    expect 0 pick --opening e4 --by next "$GAMES"
    prints $'next,games,wins,draws,losses\nd5,2,0,0,0\nc5,1,1,0,0'
    expect 0 pick --player bob --by Black --json "$GAMES"
    prints '{"Black":"Bob","games":1,"wins":1,"draws":0,"losses":0}
{"Black":"Cy","games":1,"wins":0,"draws":0,"losses":1}'
    expect 0 pick --by Round < <(seq 300 | sed 's/.*/[Round "&"] 1-0/; p')
    same "${#lines[@]} ${lines[1]}" '301 1,2,2,0,0'
}

@test "--count prints a number, and none is status 1" {
    expect 0 pick --count --game 1,3-4,4 "$GAMES"
    prints 3
    expect 1 pick --count --json --player nobody "$GAMES"
    prints '{"count":0}'
}

@test "a bad record is reported, and costs no other" {
    for negation in '--turns 1-' '--not --turns 0'; do
        # shellcheck disable=SC2086 # its words
        expect 1 pick $negation <<<$'1. d4 *\n1. e4 e4 *\n1. c4 *'
        prints $'1. d4 *\n\n1. c4 *'
        says '<stdin>:2:7: error: game 2, 1... e4: '
    done
    expect 1 pick --player a <<<$'[White "a"] 1. e4 {oops *\n\n[White "a"] 1. c4 *'
    prints '[White "a"] 1. c4 *'
}

@test "a bad test is wrong usage, and shows the right form" {
    while IFS='|' read -r option argument form; do
        expect 2 pick "$option" "$argument" </dev/null
        says "$form"
    done <<'END'
--tag|WhiteElo|WhiteElo>=2500
--tag|WhiteElo=>2500|WhiteElo>=2500
--tag|WhiteElo>high|WhiteElo>=2500
--tag|Date<May|1995-06
--tag|White~(|POSIX extended
--turns|60-20|ends before it begins
--turns|many|20-60
--opening|e4 e4|'e4 c5'
--opening|e5|'e4 c5'
--position|8/8|--position '4k3/
--men|Nd9z|'Nd5 pd6'
--men|Nd5 pd5|two men
--material|K2k|KRPkr
--has|check|underpromotion
--ending|mate|checkmate, stalemate
--table|a,,b|White,Black,turns
--by|a,b|one column
END
    expect 2 pick -v chess --material KHk </dev/null
    expect 2 pick --count --by ECO </dev/null
}
