<?php
// The least that a host could write instead: it stores the boards that it lost from, and avoids them.
// It has no players, signatures, reasons, proof or translations.

declare(strict_types=1);

const LINES = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/** @param list<int> $moves */
function board(array $moves): string
{
    $board = '.........';
    foreach ($moves as $turn => $cell) {
        if ($cell < 1 || $cell > 9 || $board[$cell - 1] !== '.') {
            http_response_code(400);
            exit('That cell is not free.');
        }
        $board[$cell - 1] = 'XO'[$turn % 2];
    }
    return $board;
}

function outcome(string $board): ?string
{
    foreach (LINES as [$one, $two, $three]) {
        if ($board[$one] !== '.' && $board[$one] === $board[$two] && $board[$one] === $board[$three]) {
            return $board[$one];
        }
    }
    return str_contains($board, '.') ? null : 'draw';
}

$database = new PDO('mysql:dbname=rival;unix_socket=' . $_SERVER['DATABASE'], options: [PDO::ATTR_PERSISTENT => true]);
$moves = array_map('intval', [...array_filter(explode(',', $_GET['moves'] ?? '')), $_POST['cell'] ?? 0]);
$board = board($moves);

if (outcome($board) === null) {
    $replies = [];
    foreach (array_keys(str_split($board), '.') as $place) {
        $replies[substr_replace($board, 'O', $place, 1)] = $place + 1;
    }
    $gaps = implode(',', array_fill(0, count($replies), '?'));
    $losing = $database->prepare("SELECT board FROM losing_boards WHERE board IN ($gaps)");
    $losing->execute(array_keys($replies));
    $safe = array_diff_key($replies, array_flip($losing->fetchAll(PDO::FETCH_COLUMN))) ?: $replies;
    $moves[] = $safe[array_rand($safe)];
    $board = board($moves);
}

$outcome = outcome($board);
if ($outcome === 'X') {
    $database->prepare('INSERT IGNORE INTO losing_boards VALUES (?)')->execute([board(array_slice($moves, 0, -1))]);
}
if ($outcome !== null) {
    $database->prepare('INSERT INTO games (moves, outcome) VALUES (?, ?)')->execute([implode(',', $moves), $outcome]);
}

$address = '/play?moves=' . implode(',', $moves) . ($outcome === null ? '' : "&end=$outcome");
$page = "<!doctype html><title>Tic-tac-toe</title><form method=post action='$address'>";
foreach (str_split($board) as $place => $mark) {
    $page .= '<button name=cell value=' . ($place + 1) . ($mark === '.' ? '' : ' disabled') . ">$mark</button>";
}
header("Content-Location: $address");
header('Content-Length: ' . strlen($page));
echo $page;
