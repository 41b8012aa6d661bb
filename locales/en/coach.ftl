# The coach on large boards, and games from other programs. $mark and $winner are X or O.

lab-coach = Coach
lab-coach-about = Open a game of five in a row. See where it was lost.
ask-coach = Ask the coach
coach-reviewing = The coach is looking at each move…
coach-thrown-away = I think the game was lost at move { $number }.
coach-proved = Proved: after { $cell }, { $winner } has a sure win.
coach-opinion = My opinion: after { $cell }, { $mark }’s chances fell from { $before } to { $after } in 100.
coach-better = I think { $cell } was better.
coach-better-wins = Proved: { $cell } would have won.
coach-nothing = I found no one move that lost this game.
coach-nobody-lost = Nobody has lost this game.
coach-chances = Chances in 100
coach-chance = { $mark }: { $chance }
coach-now = Now
coach-chances-about = 0 and 100 are proved. The rest is my opinion.
coach-win = { $mark }’s sure win, from move { $number }
coach-watch-win = Watch it move by move
coach-how = The coach searches ahead from every position. A win is proved when the search has answered every defence. On 15×15 all else is the opinion of Champion, the network that taught itself. On other boards there is no trained network, so only what the search can prove is shown. The search is short, and can miss a long win.
replay-try-again = Try again from here
replay-sgf = Download (SGF)

## The analysis board

analyse-weighed = Moves that I weigh
analyse-chance = My opinion: { $mark }’s chances are { $chance } in 100.
analyse-visits =
    { $visits ->
        [one] { $visits } visit
       *[other] { $visits } visits
    }
analyse-no-search = no search needed
analyse-weighed-exactly = A visit is one look ahead that begins with that move. The search comes back most to the moves that seem best. This board is too big to check every game.

## Games from other programs

open-game-title = Show the coach a game
open-game-paste = Paste its moves
open-game-file = Or choose a file
open-game-formats = SGF, .psq or a list of moves
open-game = Open
error-no-game = Paste some moves, or choose a file that has some.
error-two-games = Paste moves or choose a file, but not both.
error-board-not-played = This game’s board is { $value }. Five in a row is played here on boards from { $least }×{ $least } to { $most }×{ $most }.
error-other-board = This game is for another board: { $board }.
error-damaged-sgf = This SGF is damaged or cut short.
error-game-encoding = Some letters in this file cannot be read. Save it as UTF-8.
error-several-games = This file holds several games ({ $count }). Save just one of them.
error-out-of-turn = The two sides do not take turns in this game. Look at move { $number }.
error-edited-game = In this file, stones are added or taken away out of turn. Save a game that was played move by move.
error-game-too-large = That is too large for one game. Save only its main line, in at most { $limit } KB.
