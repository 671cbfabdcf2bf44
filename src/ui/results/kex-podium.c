#include "ui/results/kex-podium.h"

#include "core/kex-text.h"
#include "ui/results/kex-score-grid.h"
#include "ui/widgets/kex-confetti.h"

struct _KexPodium
{
  AdwBin parent_instance;

  GtkOverlay *overlay;
};

G_DEFINE_FINAL_TYPE (KexPodium, kex_podium, ADW_TYPE_BIN)

static void
kex_podium_class_init (KexPodiumClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "podium");
}

static void
kex_podium_init (KexPodium *self)
{
  self->overlay = GTK_OVERLAY (gtk_overlay_new ());
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->overlay));
  g_signal_connect_after (self->overlay, "map", G_CALLBACK (kex_confetti_throw), NULL);
}

static GtkWidget *
step_new (const KexScoreRow *row, KexPartyColors *colors, const char *medal)
{
  GtkBox *step = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                               "valign", GTK_ALIGN_END, NULL);
  g_autofree char *name = kex_text_dup_isolated (row->name);
  g_autofree char *place = g_strdup_printf ("%u", row->place);
  GtkWidget *block = gtk_label_new (place);

  gtk_widget_add_css_class (GTK_WIDGET (step), medal);
  gtk_widget_add_css_class (block, "block");
  if (row->place == 1)
    gtk_box_append (step, g_object_new (GTK_TYPE_IMAGE, "icon-name", "kex-trophy-symbolic",
                                        "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (step, kex_score_ball_new (row, colors));
  gtk_box_append (step,
                  g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE, "wrap-mode",
                                PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER, "lines", 3,
                                "max-width-chars", 10, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
  gtk_box_append (step, block);
  return GTK_WIDGET (step);
}

void
kex_podium_show (KexPodium *self, const KexScoreboard *board, KexPartyColors *colors)
{
  static const char *const medals[] = { "gold", "silver", "bronze" };
  GtkBox *steps;

  g_return_if_fail (KEX_IS_PODIUM (self) && board != NULL && KEX_IS_PARTY_COLORS (colors));

  steps = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);
  for (guint i = 0; i < MIN (board->rows->len, G_N_ELEMENTS (medals)); i++)
    (i == 1 ? gtk_box_prepend
            : gtk_box_append) (steps, step_new (kex_scoreboard_get (board, i), colors, medals[i]));
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (steps));
}
