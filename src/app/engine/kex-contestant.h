#pragma once

#include "bots/kex-bot.h"

/* A level or a UGI program in `kex-engine match`. Its errors begin with its name. */
typedef struct KexContestant KexContestant;

/* `text` is a level or a command line, and optionally "@NAME=VALUE,…": limits that replace those of
 * `budget`, or a program's options. */
KexContestant *kex_contestant_new (const char *text, const KexSetup *setup, const KexBudget *budget,
                                   GError **error);
void kex_contestant_free (KexContestant *self);

gboolean kex_contestant_begin_match (KexContestant *self, guint32 seed, GError **error);
gboolean kex_contestant_choose (KexContestant *self, const KexMatch *match, KexMove *move,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexContestant, kex_contestant_free)
