#pragma once

#include "ui/learn/kex-lessons.h"

/* Of all games. tests/ui/test-lessons.c holds each text to its position, for every legal move. */
const KexLesson *kex_strategy_lessons_get (gsize *count);
