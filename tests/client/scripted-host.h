#pragma once

/* A party whose host says whatever the test likes. It begins with two players at one table. */

#include "client/kex-party-connection.h"

#define KEY(digit) digit digit digit digit digit digit digit digit
#define OWN_KEY KEY (KEY ("a"))
#define HOST_KEY KEY (KEY ("b"))
#define OTHER_KEY KEY (KEY ("c"))

#define TABLE_OF_TWO                                                                               \
  "'type':'table','id':1,'game':'kex','variant':'3x3','state':'playing','match':'m',"              \
  "'seats':[{'kind':'player','id':2},{'kind':'player','id':1}]"

typedef struct
{
  KexParty *party;
  KexChannel *host_end;
  GPtrArray *requests;
  GString *signals;
} Fixture;

void set_up (Fixture *f, gconstpointer data);
void tear_down (Fixture *f, gconstpointer data);
/* Connects anew, up to but not including `ready`. */
void welcome (Fixture *f);

/* The members of a message. Single quotes stand for double ones. */
void say (Fixture *f, const char *format, ...) G_GNUC_PRINTF (2, 3);
void say_player (Fixture *f, guint id, const char *key, const char *name);
void say_chat (Fixture *f, guint id, guint player, const char *text, const char *more);
/* A member of the guest's last request. */
const char *last_sent (Fixture *f, const char *member);
