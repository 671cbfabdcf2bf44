#pragma once

#include "library/progress/kex-skill.h"
#include "review/puzzles/kex-puzzle.h"

/* The endless run: a puzzle of the skill's game near the player's puzzle rating, and if possible
 * one that they have not tried. `passed` (optional) is a set of KexPuzzle to avoid as well. */
const KexPuzzle *kex_puzzle_run_pick (const KexSkill *skill, GHashTable *passed, GRand *rand);
