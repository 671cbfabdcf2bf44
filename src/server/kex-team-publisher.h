#pragma once

#include "server/kex-commit-hook.h"
#include "server/kex-guests.h"

/* Tells guests how the votes stand, and keeps what a team says and wants to its members. */
typedef struct KexTeamPublisher KexTeamPublisher;

KexTeamPublisher *kex_team_publisher_new (KexModel *model, KexGuests *guests, KexCommitHook commit);
void kex_team_publisher_free (KexTeamPublisher *self);

void kex_team_publisher_follow_changes (KexTeamPublisher *self);
/* A line of the chat of the team with that id: as it is said, and as later members get it. */
void kex_team_publisher_send_chat (const KexTeamPublisher *self, const KexModelTable *table,
                                   guint id, GBytes *live, GBytes *past);
/* What the computer's teams at the table have said. */
void kex_team_publisher_send_history (const KexTeamPublisher *self, const KexModelTable *table,
                                      const char *key);
