#pragma once

#include "server/kex-guests.h"
#include "server/kex-scheduler.h"

/* Turns the model's changes into messages, and decides who gets which. */
typedef struct KexPublisher KexPublisher;

KexPublisher *kex_publisher_new (KexModel *model, KexGuests *guests, const KexScheduler *scheduler,
                                 KexCommitHook commit);
void kex_publisher_free (KexPublisher *self);

void kex_publisher_follow_changes (KexPublisher *self);
/* Tells what follows from the party's document, which is NULL unless it has changed. */
void kex_publisher_follow_party (KexPublisher *self, JsonObject *party);
