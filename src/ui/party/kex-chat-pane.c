#include "ui/party/kex-chat-pane.h"

#include "client/kex-table-teams.h"
#include "ui/party/kex-chat-row.h"
#include "ui/party/kex-chat-tab.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

/* Within this many pixels of the end, the list follows new lines. */
#define FOLLOW_SLACK 24

struct _KexChatPane
{
  AdwBin parent_instance;

  GtkBox *tabs;
  GtkAdjustment *tabs_adjustment;
  GtkAdjustment *adjustment;
  GtkListBox *lines;
  GtkLabel *error;
  GtkEntry *entry;

  KexParty *party;
  KexPartyColors *colors;
  KexChat *chat;       /* on show */
  KexChat *table_chat; /* of the table on show, or NULL */
  KexChatTab *table_tab;
  KexTable *table; /* on show, or NULL */
  KexChatTab *team_tab;
  gboolean following;
  guint follow_source;
  GStrv completions; /* while Tab cycles through them */
  guint next_completion;
  gboolean completing;
};

G_DEFINE_FINAL_TYPE (KexChatPane, kex_chat_pane, ADW_TYPE_BIN)

static void
mark_read (KexChatPane *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && kex_chat_get_unread (self->chat) > 0)
    kex_chat_mark_read (self->chat);
}

static double
get_end (KexChatPane *self)
{
  return gtk_adjustment_get_upper (self->adjustment)
         - gtk_adjustment_get_page_size (self->adjustment);
}

static void
follow (gpointer user_data)
{
  KexChatPane *self = user_data;

  gtk_adjustment_set_value (self->adjustment, get_end (self));
  self->follow_source = 0;
}

/* This comes during allocation, when the viewport would miss a new value. */
static void
on_lines_resized (KexChatPane *self)
{
  if (self->following && self->follow_source == 0)
    self->follow_source = g_idle_add_once (follow, self);
}

static void
on_scrolled (KexChatPane *self)
{
  if (self->follow_source == 0)
    self->following = gtk_adjustment_get_value (self->adjustment) >= get_end (self) - FOLLOW_SLACK;
}

/* Before the list hears of it. When the oldest line goes, what is being read stays in its place. */
static void
on_lines_changed (KexChatPane *self, guint position, guint removed, guint added)
{
  GtkWidget *oldest = GTK_WIDGET (gtk_list_box_get_row_at_index (self->lines, 0));

  if (!self->following && position == 0 && removed == 1 && added == 0)
    gtk_adjustment_set_value (self->adjustment, gtk_adjustment_get_value (self->adjustment)
                                                    - gtk_widget_get_allocated_height (oldest));
}

static GtkWidget *
create_row (gpointer line, gpointer colors)
{
  return kex_chat_row_new (line, colors);
}

static void
on_tab_clicked (KexChatPane *self, KexChatTab *tab)
{
  kex_chat_pane_show_chat (self, kex_chat_tab_get_chat (tab));
}

static KexChatTab *
add_tab (KexChatPane *self, KexChat *chat, GtkWidget *after)
{
  KexChatTab *tab = kex_chat_tab_new (chat);

  g_signal_connect_swapped (tab, "clicked", G_CALLBACK (on_tab_clicked), self);
  gtk_box_insert_child_after (self->tabs, GTK_WIDGET (tab), after);
  return tab;
}

static void
on_private_chats_changed (KexChatPane *self, guint position, guint removed, guint added,
                          GListModel *chats)
{
  /* The latest goes first, where its badge can be seen. */
  GtkWidget *after = self->table_tab != NULL ? GTK_WIDGET (self->table_tab)
                                             : gtk_widget_get_first_child (GTK_WIDGET (self->tabs));

  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (KexChat) chat = g_list_model_get_item (chats, i);

      add_tab (self, chat, after);
    }
}

static void
on_send (KexChatPane *self)
{
  g_autoptr (GError) error = NULL;
  KexChat *target =
      kex_chat_send (self->chat, gtk_editable_get_text (GTK_EDITABLE (self->entry)), &error);

  if (target == NULL)
    {
      kex_label_set_optional (self->error, error->message);
      return;
    }
  gtk_editable_set_text (GTK_EDITABLE (self->entry), "");
  kex_chat_pane_show_chat (self, target);
}

static void
on_typed (KexChatPane *self)
{
  if (self->chat != NULL)
    kex_chat_set_draft (self->chat, gtk_editable_get_text (GTK_EDITABLE (self->entry)));
  kex_label_set_optional (self->error, NULL);
  if (!self->completing)
    g_clear_pointer (&self->completions, g_strfreev);
}

/* With nothing to complete, Tab moves the focus as usual. */
static gboolean
complete (KexChatPane *self)
{
  GtkEditable *editable = GTK_EDITABLE (self->entry);
  int cursor = gtk_editable_get_position (editable);
  g_autofree char *before = gtk_editable_get_chars (editable, 0, cursor);
  int position = 0;

  if (self->completions == NULL)
    {
      self->completions = kex_chat_complete (self->chat, before);
      self->next_completion = 0;
    }
  if (cursor == 0 || self->completions[0] == NULL)
    return FALSE;
  if (self->completions[self->next_completion] == NULL)
    self->next_completion = 0;

  self->completing = TRUE;
  gtk_editable_delete_text (editable, 0, cursor);
  gtk_editable_insert_text (editable, self->completions[self->next_completion++], -1, &position);
  gtk_editable_set_position (editable, position);
  self->completing = FALSE;
  return TRUE;
}

static gboolean
on_key_pressed (KexChatPane *self, guint key, guint code, GdkModifierType modifiers)
{
  return key == GDK_KEY_Tab && (modifiers & gtk_accelerator_get_default_mod_mask ()) == 0
         && complete (self);
}

static gboolean
kex_chat_pane_grab_focus (GtkWidget *widget)
{
  return gtk_entry_grab_focus_without_selecting (KEX_CHAT_PANE (widget)->entry);
}

static void
kex_chat_pane_dispose (GObject *object)
{
  KexChatPane *self = KEX_CHAT_PANE (object);

  g_clear_handle_id (&self->follow_source, g_source_remove);
  self->following = FALSE;
  g_clear_pointer (&self->completions, g_strfreev);
  g_clear_object (&self->party);
  g_clear_object (&self->colors);
  g_clear_object (&self->chat);
  g_clear_object (&self->table_chat);
  if (self->table != NULL)
    g_signal_handlers_disconnect_by_data (self->table, self);
  g_clear_object (&self->table);

  G_OBJECT_CLASS (kex_chat_pane_parent_class)->dispose (object);
}

static void
kex_chat_pane_class_init (KexChatPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_chat_pane_dispose;
  kex_bin_class_set_first_focus (widget_class, kex_chat_pane_grab_focus);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-chat-pane.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexChatPane, tabs);
  gtk_widget_class_bind_template_child (widget_class, KexChatPane, tabs_adjustment);
  gtk_widget_class_bind_template_child (widget_class, KexChatPane, adjustment);
  gtk_widget_class_bind_template_child (widget_class, KexChatPane, lines);
  gtk_widget_class_bind_template_child (widget_class, KexChatPane, error);
  gtk_widget_class_bind_template_child (widget_class, KexChatPane, entry);
  gtk_widget_class_bind_template_callback (widget_class, mark_read);
  gtk_widget_class_bind_template_callback (widget_class, on_lines_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
kex_chat_pane_init (KexChatPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KexChatPane *
kex_chat_pane_new (KexParty *party, KexPartyColors *colors)
{
  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexChatPane *self = g_object_new (KEX_TYPE_CHAT_PANE, NULL);
  GListModel *private_chats = kex_party_get_private_chats (party);

  self->party = g_object_ref (party);
  self->colors = g_object_ref (colors);
  add_tab (self, kex_party_get_chat (party), NULL);
  g_signal_connect_object (private_chats, "items-changed", G_CALLBACK (on_private_chats_changed),
                           self, G_CONNECT_SWAPPED);
  on_private_chats_changed (self, 0, 0, g_list_model_get_n_items (private_chats), private_chats);
  kex_chat_pane_show_chat (self, kex_party_get_chat (party));
  return self;
}

/* A table's tab stays for as long as it is on show, even if the table does not. */
static void
update_table_tab (KexChatPane *self)
{
  KexChat *chat = kex_chat_get_kind (self->chat) == KEX_CHAT_TABLE ? self->chat : self->table_chat;

  if (self->table_tab != NULL && kex_chat_tab_get_chat (self->table_tab) != chat)
    gtk_box_remove (self->tabs, GTK_WIDGET (g_steal_pointer (&self->table_tab)));
  if (self->table_tab == NULL && chat != NULL)
    self->table_tab = add_tab (self, chat, gtk_widget_get_first_child (GTK_WIDGET (self->tabs)));
}

/* Likewise the team's. */
static void
update_team_tab (KexChatPane *self)
{
  KexChat *chat = kex_chat_get_kind (self->chat) == KEX_CHAT_TEAM ? self->chat : NULL;

  if (chat == NULL && self->table != NULL && kex_table_get_own_team (self->table) != NULL)
    chat = kex_table_get_team_chat (self->table);
  if (self->team_tab != NULL && kex_chat_tab_get_chat (self->team_tab) != chat)
    gtk_box_remove (self->tabs, GTK_WIDGET (g_steal_pointer (&self->team_tab)));
  if (self->team_tab == NULL && chat != NULL)
    self->team_tab = add_tab (self, chat, gtk_widget_get_first_child (GTK_WIDGET (self->tabs)));
}

static void
follow_teams (KexChatPane *self, KexTable *table)
{
  if (self->table != NULL)
    g_signal_handlers_disconnect_by_data (self->table, self);
  g_set_object (&self->table, table);
  if (table != NULL)
    g_signal_connect_object (table, "changed", G_CALLBACK (update_team_tab), self,
                             G_CONNECT_SWAPPED);
  update_team_tab (self);
}

void
kex_chat_pane_set_table (KexChatPane *self, KexTable *table)
{
  g_return_if_fail (KEX_IS_CHAT_PANE (self));

  KexChat *chat = kex_party_get_chat (self->party);

  g_set_object (&self->table_chat, (table != NULL ? kex_table_get_chat (table) : NULL));
  /* With just one table, everybody is at it anyway, and the party's chat says who comes and goes.
   */
  if (table != NULL && g_list_model_get_n_items (kex_party_get_tables (self->party)) > 1)
    chat = self->table_chat;

  /* Whoever is writing, or talking in private, must not find their next words going to others. */
  if (chat != self->chat && *kex_chat_get_draft (self->chat) == '\0'
      && kex_chat_get_kind (self->chat) != KEX_CHAT_PRIVATE
      && kex_chat_get_kind (self->chat) != KEX_CHAT_TEAM)
    kex_chat_pane_show_chat (self, chat);
  update_table_tab (self);
  follow_teams (self, table);
}

static char *
dup_prompt (KexChat *chat)
{
  if (kex_chat_get_kind (chat) == KEX_CHAT_PRIVATE)
    return g_strdup_printf (_ ("Only to %s"),
                            kex_player_get_display_name (kex_chat_get_peer (chat)));
  if (kex_chat_get_kind (chat) == KEX_CHAT_TEAM)
    return g_strdup (_ ("Only to your team"));
  return g_strdup (kex_chat_get_kind (chat) == KEX_CHAT_TABLE ? _ ("To this table")
                                                              : _ ("To everyone"));
}

static void
update_prompt (KexChatPane *self)
{
  g_autofree char *prompt = dup_prompt (self->chat);

  gtk_entry_set_placeholder_text (self->entry, prompt);
}

static void
switch_to (KexChatPane *self, KexChat *chat)
{
  if (self->chat != NULL)
    g_signal_handlers_disconnect_by_data (self->chat, self);
  if (self->chat != NULL && kex_chat_get_peer (self->chat) != NULL)
    g_signal_handlers_disconnect_by_data (kex_chat_get_peer (self->chat), self);

  /* With no chat on show, the change of text is nobody's typing. */
  g_clear_object (&self->chat);
  gtk_editable_set_text (GTK_EDITABLE (self->entry), kex_chat_get_draft (chat));
  gtk_editable_set_position (GTK_EDITABLE (self->entry), -1);
  self->chat = g_object_ref (chat);

  g_signal_connect_object (chat, "notify::unread", G_CALLBACK (mark_read), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chat, "items-changed", G_CALLBACK (on_lines_changed), self,
                           G_CONNECT_SWAPPED);
  if (kex_chat_get_peer (chat) != NULL)
    g_signal_connect_object (kex_chat_get_peer (chat), "notify::display-name",
                             G_CALLBACK (update_prompt), self, G_CONNECT_SWAPPED);
  gtk_list_box_bind_model (self->lines, G_LIST_MODEL (chat), create_row,
                           g_object_ref (self->colors), g_object_unref);
  update_table_tab (self);
  update_team_tab (self);
  update_prompt (self);
}

static void
update_tabs (KexChatPane *self)
{
  for (GtkWidget *tab = gtk_widget_get_first_child (GTK_WIDGET (self->tabs)); tab != NULL;
       tab = gtk_widget_get_next_sibling (tab))
    {
      gboolean active = kex_chat_tab_get_chat (KEX_CHAT_TAB (tab)) == self->chat;
      graphene_rect_t bounds;

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (tab), active);
      if (active && gtk_widget_compute_bounds (tab, GTK_WIDGET (self->tabs), &bounds))
        gtk_adjustment_clamp_page (self->tabs_adjustment, bounds.origin.x,
                                   bounds.origin.x + bounds.size.width);
    }
}

void
kex_chat_pane_show_chat (KexChatPane *self, KexChat *chat)
{
  g_return_if_fail (KEX_IS_CHAT_PANE (self));

  if (self->chat != chat)
    switch_to (self, chat);

  kex_widget_set_css_class (GTK_WIDGET (self), "private",
                            kex_chat_get_kind (chat) == KEX_CHAT_PRIVATE);
  update_tabs (self);
  mark_read (self);
  self->following = TRUE;
  on_lines_resized (self);
}

gboolean
kex_chat_pane_is_showing (KexChatPane *self, KexChat *chat)
{
  g_return_val_if_fail (KEX_IS_CHAT_PANE (self), FALSE);

  return self->chat == chat && gtk_widget_get_mapped (GTK_WIDGET (self));
}
