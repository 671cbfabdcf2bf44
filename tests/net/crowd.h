#pragma once

#include "browser.h"
#include "net/kex-poll-source.h"
#include "net/tls/kex-tls-stream.h"

/* The guests of the load benchmark. They look only at the start of each line, so that their own
 * work does not hide the host's. */

typedef struct Crowd Crowd;

typedef struct
{
  Crowd *crowd;
  KexTlsStream *stream; /* NULL for a browser, which has the next two */
  Browser *browser;
  KexPollSource *watch;
  GString *input;
  gint64 table;     /* from the last `ok` */
  GArray *arrivals; /* optional: gets the time of each line, as gint64 */
  gboolean established;
} Member;

/* A host in a process of its own, and its guests. */
struct Crowd
{
  GSubprocess *host;
  GDataInputStream *log;
  GPtrArray *members;
  char *code;        /* from a `welcome` */
  const char *hello; /* further fields for new members, each with a comma before it */
  guint64 bytes;     /* received by all members */
  guint16 port;
  guint awaited; /* `ready`, `ok` and `action` lines still to come */
};

/* The host must name its port, after "port ", in its first line on standard error. */
Crowd *crowd_new (const char *const *command, guint size);
void crowd_free (Crowd *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Crowd, crowd_free)

void crowd_grow (Crowd *self, guint size);
/* Every member says `bye`, and goes once the host has hung up. Not for browsers. */
void crowd_dismiss (Crowd *self);
/* The crowd must have a member already, to learn the code from. */
void crowd_add_browsers (Crowd *self, guint count);
/* Sends a line, written with ' for ", and waits for so many answers over the whole crowd. */
void member_ask (Member *self, guint answers, const char *format, ...) G_GNUC_PRINTF (3, 4);

double crowd_get_host_cpu_us (Crowd *self);
double crowd_get_host_kb (Crowd *self);
