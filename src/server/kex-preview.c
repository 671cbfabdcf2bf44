#include "server/kex-preview.h"

#include "core/kex-view.h"

/* So that a long log fits a guest's budget, part by part. */
#define MAX_ACTIONS 400
/* For the way to the table's boards, and the frames that they drop. */
#define RESULT_MARGIN_MS 300

typedef struct
{
  guint length; /* of the log without the action */
  gint64 until;
} Hold;

struct KexPreview
{
  guint table;
  GArray *holds; /* oldest first */
  KexMatch *match;
  char *match_id;
  guint generation;

  /* Most guests need the same message. */
  GBytes *views[2]; /* without the trace, and with it */
  GBytes *actions;
  KexPreviewMark actions_after;
};

static void
forget_messages (KexPreview *self)
{
  g_clear_pointer (&self->views[FALSE], g_bytes_unref);
  g_clear_pointer (&self->views[TRUE], g_bytes_unref);
  g_clear_pointer (&self->actions, g_bytes_unref);
}

KexPreview *
kex_preview_new (guint table)
{
  KexPreview *self = g_new0 (KexPreview, 1);

  self->table = table;
  self->holds = g_array_new (FALSE, FALSE, sizeof (Hold));
  return self;
}

void
kex_preview_free (KexPreview *self)
{
  forget_messages (self);
  g_array_unref (self->holds);
  g_clear_pointer (&self->match, kex_match_free);
  g_free (self->match_id);
  g_free (self);
}

static void
lift_holds (KexPreview *self)
{
  const gint64 now = g_get_monotonic_time ();
  guint over = 0;

  while (over < self->holds->len && g_array_index (self->holds, Hold, over).until <= now)
    over++;
  if (over > 0)
    g_array_remove_range (self->holds, 0, over);
}

void
kex_preview_hold (KexPreview *self, const KexModelTable *table)
{
  Hold hold;

  g_return_if_fail (self != NULL && table != NULL);

  hold.length = MAX (kex_match_get_length (table->match), 1) - 1;
  hold.until = g_get_monotonic_time ()
               + (table->show_ms + (kex_match_is_over (table->match) ? RESULT_MARGIN_MS : 0))
                     * G_TIME_SPAN_MILLISECOND;
  lift_holds (self);
  g_array_append_val (self->holds, hold);
}

static gboolean
leads_to (const KexPreview *self, const KexModelTable *table)
{
  return self->match != NULL && g_str_equal (self->match_id, table->match_id)
         && kex_setup_equal (kex_match_get_setup (self->match), kex_match_get_setup (table->match))
         && kex_match_count_shared (self->match, table->match)
                == kex_match_get_length (self->match);
}

gboolean
kex_preview_catch_up (KexPreview *self, const KexModelTable *table)
{
  guint length;

  g_return_val_if_fail (self != NULL && table != NULL, TRUE);

  lift_holds (self);
  length = kex_match_get_length (table->match);
  for (guint i = 0; i < self->holds->len; i++)
    length = MIN (length, g_array_index (self->holds, Hold, i).length);

  if (!leads_to (self, table))
    {
      forget_messages (self);
      g_clear_pointer (&self->match, kex_match_free);
      g_free (self->match_id);
      self->match = kex_match_new (kex_match_get_setup (table->match));
      self->match_id = g_strdup (table->match_id);
      self->generation++;
    }
  for (guint i = kex_match_get_length (self->match); i < length; i++)
    {
      kex_match_append (self->match, kex_match_get_action (table->match, i), NULL);
      forget_messages (self);
    }
  return self->holds->len == 0;
}

gboolean
kex_preview_is_known (const KexPreview *self, KexPreviewMark mark)
{
  g_return_val_if_fail (self != NULL && self->match != NULL, TRUE);

  return mark.generation == self->generation && mark.length == kex_match_get_length (self->match);
}

static JsonObject *
new_message (const KexPreview *self, gboolean with_match)
{
  const KexSetup *setup = kex_match_get_setup (self->match);
  JsonObject *message = kex_message_new ("preview");

  json_object_set_int_member (message, "table", self->table);
  if (with_match)
    {
      json_object_set_string_member (message, "match", self->match_id);
      json_object_set_string_member (message, "game", setup->game->id);
      json_object_set_string_member (message, "variant", setup->variant);
      json_object_set_int_member (message, "n_seats", setup->seats);
    }
  return message;
}

static GBytes *
encode_actions (const KexPreview *self, gboolean with_match, guint from, guint to)
{
  g_autoptr (JsonObject) message = new_message (self, with_match);
  g_autoptr (GString) log = g_string_new (NULL);
  char text[KEX_MOVE_TEXT_SIZE];

  for (guint i = from; i < to; i++)
    {
      kex_action_format (kex_match_get_action (self->match, i), kex_match_get_game (self->match),
                         text);
      kex_view_append_word (log, text);
    }
  json_object_set_string_member (message, "log", log->str);
  if (to < kex_match_get_length (self->match))
    json_object_set_boolean_member (message, "more", TRUE);
  return kex_message_encode (message);
}

GBytes *
kex_preview_get_actions (KexPreview *self, KexPreviewMark *mark)
{
  gboolean fresh;
  guint from, to;

  g_return_val_if_fail (self != NULL && self->match != NULL && mark != NULL, NULL);

  fresh = mark->generation != self->generation;
  from = fresh ? 0 : mark->length;
  to = MIN (kex_match_get_length (self->match), from + MAX_ACTIONS);
  if (self->actions == NULL || self->actions_after.generation != mark->generation
      || self->actions_after.length != mark->length)
    {
      g_clear_pointer (&self->actions, g_bytes_unref);
      self->actions = encode_actions (self, fresh, from, to);
      self->actions_after = *mark;
    }
  *mark = (KexPreviewMark){ self->generation, to };
  return self->actions;
}

GBytes *
kex_preview_get_view (KexPreview *self, gboolean with_trace, KexPreviewMark *mark)
{
  GBytes **line;

  g_return_val_if_fail (self != NULL && self->match != NULL && mark != NULL, NULL);

  line = &self->views[!!with_trace];
  if (*line == NULL)
    {
      g_autoptr (JsonObject) message = new_message (self, TRUE);
      g_autoptr (GVariant) view =
          kex_match_dup_view (self->match, with_trace ? KEX_VIEW_TRACE : KEX_VIEW_PLAIN);

      json_object_set_member (message, "view", json_gvariant_serialize (view));
      *line = kex_message_encode (message);
    }
  *mark = (KexPreviewMark){ self->generation, kex_match_get_length (self->match) };
  return *line;
}
