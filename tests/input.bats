# Input as people save it: each form gives the same games as clean input.
load helper

TAGS='[Event "One"]\n[White "Ann"]\n[Result "1/2-1/2"]\n'
MOVES='1. e4 d5 2. exd5 e5 3. dxe6 Bb4 4. exf7+ Ke7 5. fxg8=Q Nc6 6. Nf3 a6 7. Be2 a5 8. O-O'
GAME="$TAGS\n$MOVES 1/2-1/2\n"

# usage: reads_as SAVED CLEAN [OPTION ...], where both are formats for printf %b
reads_as() {
    local clean
    clean=$(printf %b "$2" | convert)
    expect 0 convert "${@:3}" < <(printf %b "$1")
    prints "$clean"
}

# usage: game_reads_with FROM TO
game_reads_with() {
    has "$GAME" "$1"
    reads_as "${GAME//"$1"/"$2"}" "$GAME"
    says_nothing
}

# usage: gives TEXT FORMAT OUTPUT [STATUS]
gives() {
    expect "${4:-0}" convert --to "$2" < <(printf %b "$1")
    prints "$(printf %b "$3")"
}

@test "input: the clean game" {
    gives "$GAME" uci 'e2e4 d7d5 e4d5 e7e5 d5e6 f8b4 e6f7 e8e7 f7g8q b8c6 g1f3 a7a6 f1e2 a6a5 e1g1'
    expect 0 validate -q --strict < <(printf %b "$GAME")
    says_nothing
}

@test "input: CRLF and CR, which count as one line end each" {
    for end in '\r\n' '\r'; do
        game_reads_with '\n' "$end"
        expect 1 validate < <(printf %b "${GAME//'\n'/"$end"}${end}1. e4${end}  e4")
        says ':8:3: error: game 2, 1... e4: '
    done
}

@test "input: a byte-order mark, also between joined files" {
    reads_as "\xef\xbb\xbf$GAME\xef\xbb\xbf$GAME" "$GAME\n$GAME"
    says_nothing
    gives '\xef\xbb\xbf4k3/8/8/8/8/8/8/4K3\n\xef\xbb\xbf4k3/8/8/8/8/8/8/3K4 b' fen \
        '4k3/8/8/8/8/8/8/4K3 w - - 0 1\n4k3/8/8/8/8/8/8/3K4 b - - 0 1'
}

@test "input: Latin-1 and UTF-8 pass through as bytes" {
    for name in 'R\xe9ti \xe0' 'R\xc3\xa9ti \xc3\xa0'; do
        same "$(printf %b "[White \"$name\"] 1. e4 {$name} *" | convert | grep -a ti | od -c)" \
            "$(printf %b "[White \"$name\"]\n1. e4 { $name } *\n" | od -c)"
    done
}

@test "input: no final newline, and files joined without one" {
    reads_as "${GAME%'\n'}" "$GAME"
    reads_as "${GAME%'\n'}$GAME" "$GAME\n$GAME"
}

@test "input: missing and extra blank lines, also between tags" {
    game_reads_with '\n\n' '\n'
    game_reads_with '\n' '\n \n\n'
    reads_as "$GAME$GAME" "$GAME\n$GAME"
}

@test "input: prose between games is an error that costs no game and shifts no number" {
    for text in 'Round 2: Ann 1-0 Bob' 'Notes (by Ann' 'A {brace\n-----\nMore -- of it'; do
        saved="1. e4 *\n\n$text\n\n1. d4 *\n"
        gives "$saved" san 'e4\nd4' 1
        says '<stdin>:3:1: error: the text after game 1 is no game'
        expect 1 convert --to san --game 2 < <(printf %b "$saved")
        prints d4
    done
    gives '1. e4 *\nThe end' san e4 1
    says 'the text after game 1 is no game'
    gives '1. e4 *\nxyz d5 *\n1. d4 *' san 'e4\nd4' 1
    says "game 2, 1. xyz"
}

@test "input: a whole game after a title on its line is kept" {
    gives 'Game 1: 1. e4 e5 1-0\nGame 2: 1.d4 *\n' san 'e4 e5\nd4' 1
    gives 'Sicilian: 1. e4 c5\n\n1. d4 *\n' san d4
}

@test "input: a first turn with a small piece letter is not taken for a title" {
    gives 'nf3 d5\n2. c4 *\n' san '' 1
    says 'game 1, 1. nf3'
}

@test "input: a title among positions is named as no board" {
    gives 'My positions\nk7/8/8/8/8/8/8/K7 w\n' fen 'k7/8/8/8/8/8/8/K7 w - - 0 1' 1
    says "'My' is no board"
}

@test "input: text before the first game is skipped, with one warning" {
    for text in 'My games\n(all of 2024)\n' '{ by Ann }\n\n' 'Round 1: Ann 1-0 Bob\n-----\n' 'Title ' "\$500 Open\n"; do
        reads_as "$text$GAME" "$GAME"
        same "$stderr" '<stdin>:1:1: warning: text before the first game is skipped'
    done
    expect 1 convert --strict < <(printf %b "My games\n$GAME")
    expect 1 validate --from pgn <<<'My games'
    says 'there is no game in this text'
}

@test "input: tags and moves on one line" {
    game_reads_with '\n' ' '
    gives '[A "b"][C "d"]1. e4 e5 * [A "b"] 1. d4 1-0 1. c4 *' san 'e4 e5\nd4\nc4'
}

@test "input: no tags, and no result" {
    gives '1. e4 e5 1-0\n1. d4 d5 *' san 'e4 e5\nd4 d5'
    game_reads_with ' 1/2-1/2' ''
    reads_as "$TAGS\n1. e4\n$TAGS\n1. d4" "$TAGS\n1. e4 1/2-1/2\n$TAGS\n1. d4 1/2-1/2"
    reads_as '1. f3 e5 2. g4 Qh4#' '1. f3 e5 2. g4 Qh4# 0-1'
}

@test "input: FEN without SetUp, and tag names in any case" {
    local fen='"4k3/8/8/8/8/8/8/4K2R w K - 0 1"]'
    reads_as "[FEN $fen 1. O-O *" "[SetUp \"1\"][FEN $fen 1. O-O *"
    reads_as "[Setup \"1\"][Fen $fen 1. O-O *" "[SetUp \"1\"][FEN $fen 1. O-O *"
    has "$output" $'[SetUp "1"]\n[FEN '"$fen"
}

@test "input: unescaped quotes, stray backslashes, brackets and curly quotes in a tag" {
    while read -r saved clean; do
        expect 0 convert <<<"[Event $saved] [Site \"S\"] *"
        same "${lines[0]}${lines[1]}" "[Event $clean][Site \"S\"]"
    done <<'END'
"a"b"c" "a\"b\"c"
"a"b"" "a\"b\""
"a\" "a\\"
"C:\games" "C:\\games"
"a\"]\\" "a\"]\\"
"a]b[" "a]b["
“a” "a"
„a“ "a"
END
}

@test "input: ; and % lines" {
    game_reads_with '\n\n' '\n% 1. d4 { [Event "x"]\n'
    gives "%first\n1. e4 ; 1. d4 { *\ne5\n% 2. a3\n2. Nf3 *\n%last" san 'e4 e5 Nf3'
    says_nothing
    reads_as '1. e4 ; good\ne5 *' '1. e4 {good} e5 *'
    reads_as "; my games\n$GAME" "$GAME"
}

@test "input: 0-0, e8Q, ed5 and e.p." {
    game_reads_with O-O 0-0
    game_reads_with '8. O-O' 8.0-0
    game_reads_with '=Q' Q
    game_reads_with exd5 ed5
    game_reads_with dxe6 dxe6e.p.
    game_reads_with dxe6 'dxe6 e.p.'
    game_reads_with dxe6 'dxe6 ep'
}

@test "input: a missing or needless x or +, and needless disambiguation" {
    game_reads_with exf7+ exf7
    game_reads_with Nc6 Nc6+
    game_reads_with Nc6 Nxc6
    game_reads_with Nf3 Ngf3
    game_reads_with Nf3 Ng1-f3
    gives '1. Nf3 e5 2. Ne5' san 'Nf3 e5 Nxe5'
}

@test "input: 1.e4, 1 e4, 1... and 1. ..." {
    game_reads_with '. ' .
    game_reads_with '. ' ' '
    for number in '1...' '1... ' '1. ... ' '1 ... ' '1..' '...' '1…' '1.\n...\n'; do
        game_reads_with 'e4 d5' "e4 ${number}d5"
    done
}

@test "input: !? and +/= become NAGs" {
    reads_as '1. e4! e5? 2. Nf3!! d6?? 3. Bb5+!? c6 ?! *' "1. e4 \$1 e5 \$2 2. Nf3 \$3 d6 \$4 3. Bb5+ \$5 c6 \$6 *"
    reads_as '1. e4 +/= e5 = 2. d4!± d6 -+ 3. c4 ∞ *' "1. e4 \$14 e5 \$10 2. d4 \$1 \$16 d6 \$19 3. c4 \$13 *"
}

@test "input: figurines, ½-½ and no-break spaces" {
    game_reads_with ' N' ' ♘'
    game_reads_with ' B' ' ♝'
    game_reads_with 1/2-1/2 ½-½
    game_reads_with 1/2-1/2 '\xbd-\xbd'
    game_reads_with ' ' '\xc2\xa0'
    game_reads_with ' ' '\xa0'
    game_reads_with ' ' '\t'
}

@test "input: null moves" {
    gives '1. e4 -- 2. d4 Z0 *' san 'e4 -- d4 --'
    gives '1. e4 -- *' uci 'e2e4 0000'
    gives 'e2e4 0000' fen 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2'
}

@test "input: a comma joins two steps across white space" {
    for turn in 'e4,d5' 'e4, d5' 'e4 ,d5' 'e4 , d5' 'e4,\nd5' 'e4@d5'; do
        gives "[Variant \"duck\"] 1. $turn e5,d4 *" san 'e4,d5 e5,d4'
    done
}

@test "input: FEN with extra spaces, no counters or a final ;" {
    for fen in '  4k3/8/8/8/8/8/8/4K3   b  -  - 0  1 ' '4k3/8/8/8/8/8/8/4K3 b - -' '4k3/8/8/8/8/8/8/4K3 b - - 0 1;'; do
        gives "# a comment\n\n$fen" fen '4k3/8/8/8/8/8/8/4K3 b - - 0 1'
        gives "[FEN \"$fen\"] *" fen '4k3/8/8/8/8/8/8/4K3 b - - 0 1'
    done
}

@test "input: a word that cannot be read is an error, and is never skipped" {
    for word in Sf3 xyz Nf3x Nf9 '&' 'N\0f3' ')' '[see]' '$' "\$256" 1-1; do
        gives "1. e4 e5 2. $word Nc6 *\n\n1. d4 *" san d4 1
        says '<stdin>:1:13: error: game 1'
    done
    gives '1. e4 1-0 e5\n1. d4 *' san d4 1
    says "'e5' comes after the result"
}

@test "input: without tags, a main line that starts again begins a new game" {
    gives '1. e4 e5 2. Nf3\n1. d4 d5 1.c4\n1 b3' san 'e4 e5 Nf3\nd4 d5\nc4\nb3'
    gives '1. e4 (1. d4) {1. c4} 1... e5 (1. ... c5)' san 'e4 e5'
    gives '[Event "a"]\n1. e4 {two dots are lost}\n1. e5 *' san 'e4 e5'
    gives "[Event \"a\"]\n1. e4 \$1 {here too} 1. e5 *" san 'e4 e5'
}

@test "input: a lone N is a novelty only where it cannot be a knight's letter" {
    reads_as '1. e4 e5 N 2. Nf3 N Nc6 N *' "1. e4 e5 \$146 2. Nf3 \$146 Nc6 \$146 *"
    gives '1. e4 N e5 *' san 'e4 e5'
    for text in '1. N f3 *' '1. e4 N f6 *' '1. Nf3 e5 2. N xe5 *' 'e4 e5 N f3' \
        '[Variant "pocket-knight"] 1. e4 N @e5 *'; do
        gives "$text" san '' 1
        says 'a lone N is unclear here'
    done
}

@test "input: damage among the tags does not part a game's turns from its FEN" {
    local damage fen='[FEN "4k3/4p3/8/8/8/8/4P3/4K3 w"]'
    for damage in '\n[Site "a,\n wrapped"]' '\nSite "a"]' '\nResult "*"]' ' GM' . '\n--------' '\nResult 1-0' '\nDate "2020-01-05"'; do
        gives "[Event \"a\"]\n$fen$damage\n[Round \"1\"]\n\n1. e4 e5 *\n\n[Event \"b\"]\n1. d4 *" san d4 1
        lacks "$stderr" 'game 2'
    done
    reads_as "$fen.\n\n1. e4 e5 *" "$fen 1. e4 e5 *"
    for damage in ' GM' '\n\nWhite to play e4 and win' '\nhttps://example.org/ab3' '\n2020-01-05'; do
        gives "$fen$damage\n\n1. e4 e5 *" san '' 1
    done
    for damage in '1. E4 E5' '1. P-K4 P-K4' forfeit; do
        gives "[White \"a\"]\n\n$damage\n\n$fen\n1. Kd1 *" uci \
            'position fen 4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1 moves e1d1' 1
    done
    gives '[White "a"]\n\n1. P-K4 P-K4 *\n\n1. d4 *' san d4 1
    gives '[White "a"]\ne4 e5\n[Event "b"]\n1. d4' san 'e4 e5\nd4'
}

@test "input: every form of move number begins the turns" {
    local number
    for number in '1\xc2\xa0' '1\t' '1 ' '1…' '1 .' ''; do
        gives "[Event \"a\"]\n${number}e4 1-0\n[White \"b\"]\n[Event \"b\"]\n1. d4" san 'e4\nd4'
    done
}

@test "input: a heading in brackets costs no game" {
    gives "[Games of 1999]\n\n[Event \"b\"]\n1. d4 *" san d4
    says 'warning: text before the first game is skipped'
    gives '1. e4 *\n\n[Diagram]\n[Round 2]\n\n[Event "b"]\n1. d4 *' san 'e4\nd4' 1
    says '<stdin>:3:1: error: the text after game 1 is no game'
    gives '[My games]\n\nCollected by me\n\n[Event "b"]\n1. d4 *' san d4
    gives '[Mine]\n\nk7/8/8/8/8/8/8/K7 w' fen 'k7/8/8/8/8/8/8/K7 w - - 0 1' 1
    gives '[Variant duck]\n[Event "b"]\n1. d4 *' san '' 1
    gives '[Variant duck]\n\n1. d4 *' san '' 1
}

@test "input: turns that follow a result do not become a game" {
    gives '[Event "a"]\n1. e4 e5 1-0\n2. Nf3 Nc6 *\n1. d4 *' san 'e4 e5\nd4' 1
    says '<stdin>:3:4: error: game 2: these turns have no tags and are numbered from past the start'
    gives '1. d4 d5 2. c4 e6 3. 1-0\nNc3 Nf6 4. Nf3 *' san 'd4 d5 c4 e6' 1
    gives '1. d4 *\ne4 e5 2. Nf3 *' san 'd4\ne4 e5 Nf3'
}

@test "input: a NAG may begin a game that has no tags" {
    reads_as "\$1 {a} 1. e4 *" "[Event \"?\"] \$1 {a} 1. e4 *"
    says_nothing
}

@test "input: turns after a FEN are not passed over" {
    gives 'k7/8/8/8/8/8/8/K7 w - - 0 1 moves a1b1' fen '' 1
    says ':1:29: error: '
    says 'except on a line that begins "position fen"'
    gives 'k7/8/8/8/8/8/8/K7 w - - moves a1b1; id "a";' fen '' 1
    gives 'k7/8/8/8/8/8/8/K7 w - - ; moves to mate' epd 'k7/8/8/8/8/8/8/K7 w - -; moves to mate;'
}

@test "input: a FEN's fields are never taken for free text" {
    local board=r3k3/8/8/8/8/8/8/4K2R dash field
    for dash in – — − '\x96'; do
        gives "$board b $dash $dash 5 9" fen "$board b - - 5 9"
    done
    gives "$board w — Loyd, 1859" fen "$board w Kq - 0 1"
    gives "$board [N] b - - variant crazyhouse;" fen '' 1
    says 'a pocket follows the board with no space between'
    for field in 'id "a"; cube=w' Cube=w 'cube = w'; do
        gives "$board w - - $field; variant luotuoqi;" fen '' 1
        says 'cube= belongs in the FEN'
    done
    gives '[Variant "luotuoqi"] [Operations "cube=w"] *' epd '' 1
}

@test "input: a bare board in a FEN tag starts with Black in help play" {
    gives '[FEN "7k/8/6K1/8/8/8/8/R7"] [Stipulation "h#1"] 1... Kg8 2. Ra8# *' uci \
        'position fen 7k/8/6K1/8/8/8/8/R7 b - - 0 1 moves h8g8 a1a8'
    local game='[FEN "7k/8/6K1/8/8/8/8/R7"] *'
    expect 0 solve --keys -s 'h#1' <<<"$game"
    prints 'h8g8 a1a8'
    expect 1 solve --keys --starts white <<<"[Stipulation \"h#1\"] $game"
    lacks "$stderr" overrides
}

@test "input: a problem keeps its FEN, even that of the usual start" {
    local fen='[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]'
    expect 0 convert <<<"$fen [Stipulation \"h#2\"] 1. f3 e5 2. g4 Qh4# *"
    has "$output" "$fen"
}

@test "input: a number before the first position costs no other" {
    gives '1. k7/8/8/8/8/8/8/K7 w\nk7/8/8/8/8/8/8/1K6 w' fen 'k7/8/8/8/8/8/8/1K6 w - - 0 1' 1
}

@test "input: curly quotes in EPD" {
    reads_as 'k7/8/8/8/8/8/8/K7 w - - id “a; b–c”; stip \x93#2\x94;' \
        'k7/8/8/8/8/8/8/K7 w - - id "a; b–c"; stip "#2";'
    local board='k7/8/8/8/8/8/8/K7 w - -'
    reads_as "$board"' id “a"; stip “#1";' "$board"' id "a"; stip "#1";'
    expect 0 convert < <(printf %b "$board" ' c0 12” board; c2 K\x94ln; stip "#2"; c1 14” board;')
    has "$output" '[Stipulation "#2"]'
    for operations in 'id "a”; stip "#1”;' 'id "a; stip "#1";'; do
        gives "$board $operations" fen '' 1
        says "the quotes of 'id' do not pair up"
    done
}

@test "input: PGN that shows only after many lines of bare turns is an error, not another game" {
    { yes 'e4 e5' | head -n 20000 && echo 'd4 d5 1-0'; } >"$BATS_TEST_TMPDIR/lines"
    expect 1 validate "$BATS_TEST_TMPDIR/lines"
    says ':20001:1: error: game 20001: this line is PGN'
    expect 0 validate --from san "$BATS_TEST_TMPDIR/lines"
}

@test "input: after an unclosed comment, tag or variation, reading picks up at the next game" {
    local next='\n\n[Event "b"]\n\n1. d4 {fine} *'
    gives "[Event \"a\"]\n\n1. e4 {oops\ne5 *$next" san d4 1
    says ':3:7: error: game 1: this comment is never closed, so the game is lost, with 2 lines'
    gives "[Event \"a\"]\n\n1. e4 (1. d4 e5 *$next" san d4 1
    says ':3:7: error: game 1: this variation is never closed'
    gives "[Event \"a 1. e4\n[Site \"b\"]\n\n1. e4 *$next" san d4 1
    says ":1:1: error: game 1: the tag 'Event' is not closed"
    gives '1. e4 (1. d4 *\n\n1. d4 *' san d4 1
    gives '1. e4 {\n[Event "in a comment"]\n\n[%clk 0:01]} e5 *' san 'e4 e5'
}

@test "input: UTF-16 and compressed files get one message that names the cause" {
    while read -r bytes cause; do
        expect 2 validate < <(printf %b "$bytes")
        has "$stderr" "$cause"
        lacks "$stderr" $'\n'
    done <<'END'
\xff\xfe1\0.\0 UTF-16
\0[\0E\0v UTF-16BE
\xff\xfe\0\0e\0\0\0 UTF-32
\x1f\x8b\x08\0 gzip
\x28\xb5\x2f\xfd\x04 zstd
BZh91AY bzip2
\xfd7zXZ\0 xz
PK\x03\x04 zip
END
}

@test "input: --encoding turns the input into UTF-8, and a stray byte loses one record" {
    reads_as '[White "R\xe9ti"] *' '[White "Réti"] *' --encoding latin1
    reads_as '\xff\xfe1\0.\0e\x004\0 \0{\0\xe9\0}\0' '1. e4 {é}' --encoding UTF-16
    expect 1 convert --to san --encoding ASCII < <(printf '1. e4 {\xe9} *\n1. d4 *')
    prints d4
    says ':1:8: error: game 1: this byte is not in the encoding'
    expect 1 convert --to san --encoding UTF-16LE < <(printf 'e\0004\0\n\0\0\xd8\n\0d\0004\0')
    prints $'e4\nd4'
    reads_as 'Nf3 a6 g3 a5 Bg2 a4 O-O' '1. Nf3 a6 2. g3 a5 3. Bg2 a4 4. O-O' --encoding CP1258
    expect 2 convert --encoding no-such </dev/null
}

@test "input: the format is told from the content, unless --from names it" {
    gives 'e4 e5\nd4 d5' san 'e4 e5\nd4 d5'
    gives 'e2e4 0000 d2d4\nd2d4' san 'e4 -- d4\nd4'
    gives '; a comment\ne4 e5\nd4 d5' san 'e4 e5 d4 d5'
    gives '; a comment\n4k3/8/8/8/8/8/8/4K3\n% another' fen '4k3/8/8/8/8/8/8/4K3 w - - 0 1'
    gives 'e4 e5\nd4 d5 *' san 'e4 e5 d4 d5'
    gives 'position startpos\nposition startpos moves e2e4' san '\ne4'
    gives 'position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves e1g1' san \
        'position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1 moves O-O'
    expect 0 convert --from pgn --to san <<<$'e4 e5\nd4 d5'
    prints 'e4 e5 d4 d5'
}

@test "input: many games on one endless line" {
    expect 0 validate < <(yes '[Event "a"] 1. e4 {c} e5 *' | head -n 20000 | tr '\n' ' ')
    says '20000 records, 40000 turns: 20000 valid'
}

@test "input: lines that end in CR cost no more than others" {
    { repeated 500000 $'#\r' && echo e4; } >"$BATS_TEST_TMPDIR/cr"
    expect 0 timeout 20 convert --to uci "$BATS_TEST_TMPDIR/cr"
    prints e2e4
}
