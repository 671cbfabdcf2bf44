#pragma once

#include "bots/kex-bot.h"

/* Another program that speaks UGI, running as a child. Every call blocks, for a bounded time. */
typedef struct KexUgiProgram KexUgiProgram;

KexUgiProgram *kex_ugi_program_new (const char *command_line, GError **error);
/* Asks the program to quit, and kills it if it does not. */
void kex_ugi_program_free (KexUgiProgram *self);

gboolean kex_ugi_program_has_option (const KexUgiProgram *self, const char *name);
/* Does nothing if the program has no such option. */
void kex_ugi_program_set_option (KexUgiProgram *self, const char *name, const char *value);
gboolean kex_ugi_program_begin_match (KexUgiProgram *self, GError **error);
/* The move is checked. */
gboolean kex_ugi_program_choose (KexUgiProgram *self, const KexMatch *match,
                                 const KexBudget *budget, KexMove *move, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexUgiProgram, kex_ugi_program_free)
