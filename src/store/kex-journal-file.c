#include "store/kex-journal-file.h"

#include "store/kex-disk.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NAME "journal"
#define MAGIC "kex-journal "
#define VERSION 2 /* 1 is the same without patches */
#define CHECKSUM_DIGITS 16

/* The file is rewritten once it is this many times its documents, plus the slack. */
#define MAX_GROWTH 4
#define SLACK_BYTES ((gsize) 2 << 20)

struct KexJournalFile
{
  GFile *file;
  int lock;
  int fd; /* -1 if the next write must rewrite the file */
  gsize size;
  gsize rewrite_size;
  GHashTable *documents;
  GHashTable *unwritten; /* the changes that the file lacks */
  gboolean outdated;     /* of an earlier version, so it takes no further line */
  gboolean stale;        /* the file cannot be trusted with any of them */
  gboolean unsynced;
  gboolean renamed; /* since the last sync */
};

/* It guards against accidents, not forgery, and is the quickest that GLib has. */
static char *
dup_checksum (const char *text, gsize length)
{
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, (const guchar *) text, length);
}

static void
add_line (GString *lines, const char *object)
{
  g_autofree char *checksum = dup_checksum (object, strlen (object));

  g_string_append_printf (lines, "%.*s %s\n", CHECKSUM_DIGITS, checksum, object);
}

static gboolean
read_line (KexJournalFile *self, const char *line, gsize length)
{
  g_autoptr (GHashTable) changes = kex_journal_table_new ();
  g_autoptr (JsonNode) node = NULL;
  g_autofree char *checksum = NULL;
  g_autofree char *object = NULL;

  if (length <= CHECKSUM_DIGITS)
    return FALSE;
  checksum = dup_checksum (line + CHECKSUM_DIGITS + 1, length - CHECKSUM_DIGITS - 1);
  if (memcmp (checksum, line, CHECKSUM_DIGITS) != 0)
    return FALSE;

  object = g_strndup (line + CHECKSUM_DIGITS + 1, length - CHECKSUM_DIGITS - 1);
  node = json_from_string (object, NULL);
  if (node == NULL || !JSON_NODE_HOLDS_OBJECT (node))
    return FALSE;

  kex_journal_table_add_object (changes, json_node_get_object (node));
  kex_journal_table_apply (self->documents, changes);
  return TRUE;
}

/* Returns whether the file is whole. A last line without its end is no damage: it is a batch that
 * was cut short, and so never reported written. */
static gboolean
read_lines (KexJournalFile *self, const char *data, gsize length, guint64 promised_lines)
{
  const char *end = memchr (data, '\n', length);
  gboolean whole = end != NULL;
  guint64 lines = 0;

  while (end != NULL)
    {
      const char *line = end + 1;

      self->size = (gsize) (line - data);
      end = memchr (line, '\n', length - self->size);
      if (end != NULL)
        {
          whole &= read_line (self, line, (gsize) (end - line));
          lines++;
        }
    }
  return whole && lines >= promised_lines;
}

static gboolean
fail_to_save (KexJournalFile *self, GError **error)
{
  g_autoptr (GError) cause = kex_disk_error_from_errno ();

  return kex_disk_fail_to_save (error, self->file, cause);
}

static void
close_file (KexJournalFile *self)
{
  if (self->fd >= 0)
    close (self->fd);
  self->fd = -1;
}

static void
open_file (KexJournalFile *self)
{
  close_file (self);
  self->fd = open (g_file_peek_path (self->file), O_WRONLY | O_CLOEXEC);
}

/* One document a line, so that a damaged line costs no more than that. */
static gboolean
rewrite (KexJournalFile *self, GError **error)
{
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autoptr (GPtrArray) members = kex_journal_table_list_members (self->documents);

  g_string_printf (lines, MAGIC "%d %u\n", VERSION, members->len);
  for (guint i = 0; i < members->len; i++)
    {
      g_autofree char *object = g_strconcat ("{", members->pdata[i], "}", NULL);

      add_line (lines, object);
    }

  self->rewrite_size = self->size + SLACK_BYTES;
  if (!kex_disk_replace_private (self->file, lines->str, lines->len, error))
    return FALSE;

  self->size = lines->len;
  self->rewrite_size = lines->len * MAX_GROWTH + SLACK_BYTES;
  self->stale = self->outdated = FALSE;
  self->unsynced = self->renamed = TRUE;
  g_hash_table_remove_all (self->unwritten);
  open_file (self);
  return TRUE;
}

static gboolean
read_file (KexJournalFile *self, char **damage, GError **error)
{
  g_autoptr (GError) cause = NULL;
  g_autofree char *data = NULL;
  guint64 version = 0;
  guint64 promised_lines = 0;
  gsize length;

  if (!g_file_get_contents (g_file_peek_path (self->file), &data, &length, &cause))
    return g_error_matches (cause, G_FILE_ERROR, G_FILE_ERROR_NOENT)
           || kex_disk_fail_to_open (error, self->file, cause);

  if (g_str_has_prefix (data, MAGIC))
    {
      char *rest;

      version = g_ascii_strtoull (data + strlen (MAGIC), &rest, 10);
      promised_lines = g_ascii_strtoull (rest, NULL, 10);
    }
  if (version > VERSION)
    return kex_disk_fail_as_newer (error, self->file);

  if (read_lines (self, data, length, promised_lines) && version > 0)
    {
      self->outdated = version < VERSION;
      self->unsynced = TRUE; /* a process that was killed may have left it so */
      open_file (self);
      return TRUE;
    }

  *damage = kex_disk_set_aside (self->file, error);
  if (*damage == NULL)
    return FALSE;
  rewrite (self, NULL); /* or else the first write does, and reports why it cannot */
  return TRUE;
}

static gboolean
lock_folder (KexJournalFile *self, GFile *folder, GError **error)
{
  g_autoptr (GError) cause = NULL;

  self->lock = open (g_file_peek_path (folder), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (self->lock < 0)
    cause = kex_disk_error_from_errno ();
  /* Any other failure means a file system without locks, which is no reason not to save. */
  else if (flock (self->lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
    cause = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_BUSY, _ ("Another Kex is using it"));
  return cause == NULL || kex_disk_fail_to_open (error, folder, cause);
}

KexJournalFile *
kex_journal_file_open (GFile *folder, char **damage, GError **error)
{
  KexJournalFile *self = g_new (KexJournalFile, 1);

  *self = (KexJournalFile){
    .file = g_file_get_child (folder, FILE_NAME),
    .lock = -1,
    .fd = -1,
    .rewrite_size = SLACK_BYTES,
    .documents = kex_journal_table_new (),
    .unwritten = kex_journal_table_new (),
  };
  if (kex_disk_make_folder (folder, error) && lock_folder (self, folder, error))
    {
      kex_disk_delete_leftovers (folder, FILE_NAME);
      if (read_file (self, damage, error))
        return self;
    }
  kex_journal_file_close (self);
  return NULL;
}

void
kex_journal_file_delete (KexJournalFile *self)
{
  close_file (self);
  kex_disk_delete (self->file, NULL);
}

void
kex_journal_file_close (KexJournalFile *self)
{
  if (self->fd >= 0)
    fdatasync (self->fd);
  close_file (self);
  if (self->lock >= 0)
    close (self->lock);
  g_hash_table_unref (self->unwritten);
  g_hash_table_unref (self->documents);
  g_object_unref (self->file);
  g_free (self);
}

JsonObject *
kex_journal_file_dup_documents (KexJournalFile *self)
{
  g_autofree char *text = kex_journal_table_dup_text (self->documents);
  g_autoptr (JsonNode) node = json_from_string (text, NULL);

  return json_node_dup_object (node);
}

/* Writes over whatever a cut-short batch left behind. */
static gboolean
append (KexJournalFile *self, GError **error)
{
  g_autofree char *object = kex_journal_table_dup_text (self->unwritten);
  g_autoptr (GString) line = g_string_new (NULL);

  add_line (line, object);
  for (gsize done = 0; done < line->len;)
    {
      const gssize count =
          pwrite (self->fd, line->str + done, line->len - done, (off_t) (self->size + done));

      if (count < 0 && errno != EINTR)
        return fail_to_save (self, error);
      done += (gsize) MAX (count, 0);
    }
  self->size += line->len;
  self->unsynced = TRUE;
  g_hash_table_remove_all (self->unwritten);
  return TRUE;
}

gboolean
kex_journal_file_write (KexJournalFile *self, GHashTable *changes, gboolean replace, GError **error)
{
  if (replace)
    kex_journal_table_delete_others (changes, self->documents);
  kex_journal_table_apply (self->documents, changes);
  kex_journal_table_move (self->unwritten, changes);

  if (g_hash_table_size (self->unwritten) == 0 && !self->stale)
    return TRUE;
  if (self->fd < 0 || self->outdated)
    return rewrite (self, error);
  return (self->size > self->rewrite_size && rewrite (self, NULL)) || append (self, error);
}

gboolean
kex_journal_file_sync (KexJournalFile *self, GError **error)
{
  /* Some file systems cannot sync a folder. */
  if ((self->unsynced && fdatasync (self->fd) != 0)
      || (self->renamed && fsync (self->lock) != 0 && errno != EINVAL))
    {
      /* Linux may have dropped what it could not write, and would call the next sync a success. */
      fail_to_save (self, error);
      close_file (self);
      self->stale = TRUE;
      return FALSE;
    }
  self->unsynced = self->renamed = FALSE;
  return TRUE;
}
