#include "ui/results/kex-score-pages.h"

#include "ui/results/kex-score-grid.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MIN_ROWS 3
#define PAGE_TIME (8 * G_TIME_SPAN_SECOND)

struct _KexScorePages
{
  GtkWidget parent_instance;

  int n_rows;
  guint page_timer;
};

G_DEFINE_FINAL_TYPE (KexScorePages, kex_score_pages, GTK_TYPE_WIDGET)

static int
measure_largest_row (GtkWidget *widget, GtkOrientation orientation)
{
  int largest = 0;

  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row))
    {
      int size;

      gtk_widget_measure (row, orientation, -1, &size, NULL, NULL, NULL);
      largest = MAX (largest, size);
    }
  return largest;
}

static void
kex_score_pages_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  const int lines = orientation == GTK_ORIENTATION_VERTICAL ? KEX_SCORE_PAGES (widget)->n_rows : 1;
  const int size = measure_largest_row (widget, orientation);

  *minimum = MIN (lines, MIN_ROWS) * size;
  *natural = lines * size;
}

static void
turn_page (gpointer user_data)
{
  KexScorePages *self = user_data;

  self->page_timer = 0;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* The page follows the clock, so newer standings go on where those before them were. */
static int
choose_page (KexScorePages *self, int pages)
{
  const gint64 now = g_get_monotonic_time ();

  if (pages > 1 && self->page_timer == 0)
    self->page_timer =
        g_timeout_add_once ((guint) ((PAGE_TIME - now % PAGE_TIME) / 1000) + 1, turn_page, self);
  return (int) (now / PAGE_TIME % pages);
}

static void
kex_score_pages_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KexScorePages *self = KEX_SCORE_PAGES (widget);
  const int row_height = measure_largest_row (widget, GTK_ORIENTATION_VERTICAL);
  const int fitting = row_height > 0 && height > row_height ? height / row_height : 1;
  const int pages = MAX ((self->n_rows + fitting - 1) / fitting, 1);
  /* The last page is full too, and repeats what it must of the one before. */
  int line = -CLAMP (choose_page (self, pages) * fitting, 0, MAX (self->n_rows - fitting, 0));

  for (GtkWidget *row = gtk_widget_get_first_child (widget); row != NULL;
       row = gtk_widget_get_next_sibling (row), line++)
    {
      gtk_widget_set_child_visible (row, line >= 0 && line < fitting);
      if (gtk_widget_get_child_visible (row))
        gtk_widget_size_allocate (row, &(GtkAllocation){ 0, line * row_height, width, row_height },
                                  -1);
    }
}

static void
kex_score_pages_dispose (GObject *object)
{
  g_clear_handle_id (&KEX_SCORE_PAGES (object)->page_timer, g_source_remove);
  kex_widget_unparent_children (GTK_WIDGET (object));

  G_OBJECT_CLASS (kex_score_pages_parent_class)->dispose (object);
}

static void
kex_score_pages_class_init (KexScorePagesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_score_pages_dispose;
  widget_class->measure = kex_score_pages_measure;
  widget_class->size_allocate = kex_score_pages_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "scorepages");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LIST);
}

static void
kex_score_pages_init (KexScorePages *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "scores");
  kex_widget_set_spoken_name (GTK_WIDGET (self), _ ("Standings"));
}

GtkWidget *
kex_score_pages_new (const KexScoreboard *board, KexPartyColors *colors, const GPtrArray *notes)
{
  const KexScoreRow *row;
  KexScorePages *self;

  g_return_val_if_fail (board != NULL && (notes == NULL || notes->len == board->rows->len), NULL);

  self = g_object_new (KEX_TYPE_SCORE_PAGES, NULL);
  for (guint i = 0; (row = kex_scoreboard_get (board, i)) != NULL; i++)
    {
      GtkBox *box =
          g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_LIST_ITEM, NULL);

      gtk_box_append (box, kex_place_label_new (row->place, row->points > 0));
      gtk_box_append (box, kex_name_cell_new (row, colors, notes != NULL ? notes->pdata[i] : NULL));
      gtk_box_append (box, kex_number_label_new (row->points, "points"));
      gtk_widget_set_parent (GTK_WIDGET (box), GTK_WIDGET (self));
      self->n_rows++;
    }
  return GTK_WIDGET (self);
}
