#pragma once

#include "core/kex-match.h"

typedef enum
{
  KEX_CHAPTER_RULES,
  KEX_CHAPTER_STRATEGY,
} KexChapter;

/* What "How to Play" teaches. The newcomer has seat 1 and makes one move in each lesson. */
typedef struct
{
  const char *game_id;
  const char *title, *task, *moral; /* untranslated */
  const char *position;
  const char *answers[4]; /* the moves that solve it */
  const char *sequel;     /* the moves that are played after that, between spaces; or NULL */
  gboolean is_test;       /* the answer is marked only after a wrong try */
  gboolean shows_threats;
  /* Untranslated, and true of every wrong move. Without it, a wrong move is not played. */
  const char *mistake;
  const char *punishment; /* the reply to a wrong move; NULL for the one that hurts most */
} KexLesson;

/* The lessons of a game's chapter lie one after another. */
const KexLesson *kex_lessons_get (const KexGame *game, KexChapter chapter, guint *count);
KexMatch *kex_lesson_dup_match (const KexLesson *self);
/* Plays a legal move on the lesson's match, and then its sequel or its punishment. Returns whether
 * it was right. */
gboolean kex_lesson_play (const KexLesson *self, KexMatch *match, const char *move);
