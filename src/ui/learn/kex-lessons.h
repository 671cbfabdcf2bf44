#pragma once

#include "core/kex-match.h"

/* What "How to Play" teaches. The newcomer has seat 1 and makes one move in each lesson. */
typedef struct
{
  const char *game_id;
  const char *title, *task, *moral; /* untranslated */
  const char *position;
  const char *answers[3]; /* the moves that solve it */
  const char *reply;      /* the opponent's move after that, or NULL */
  gboolean is_test;       /* the answer is marked only after a wrong try */
} KexLesson;

/* A game's lessons lie one after another. */
const KexLesson *kex_lessons_get (const KexGame *game, guint *count);
KexMatch *kex_lesson_dup_match (const KexLesson *self);
