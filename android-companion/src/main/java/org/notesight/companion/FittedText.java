package org.notesight.companion;

import android.content.Context;
import android.text.Layout;
import android.text.StaticLayout;
import android.text.TextPaint;
import android.text.method.ScrollingMovementMethod;
import android.util.AttributeSet;
import android.util.TypedValue;
import android.widget.TextView;

/**
 * Text as large as its box allows, up to its textSize. No word is ever split, since "200" over two
 * lines could be read as 20. Android's own auto-sizing splits words, and starts at Android 8.
 */
public final class FittedText extends TextView {
  private static final float SMALLEST_DP = 12;
  private static final float STEP = 0.95f;

  private final float largest = getTextSize();

  public FittedText(Context context, AttributeSet attributes) {
    super(context, attributes);
    setBreakStrategy(Layout.BREAK_STRATEGY_SIMPLE);
    setHyphenationFrequency(Layout.HYPHENATION_FREQUENCY_NONE);
  }

  @Override
  protected void onSizeChanged(int width, int height, int oldWidth, int oldHeight) {
    fit();
  }

  @Override
  protected void onTextChanged(CharSequence text, int start, int before, int after) {
    fit();
  }

  private void fit() {
    int width = getWidth() - getCompoundPaddingLeft() - getCompoundPaddingRight();
    int height = getHeight() - getCompoundPaddingTop() - getCompoundPaddingBottom();
    if (width <= 0) return;
    float smallest = SMALLEST_DP * getResources().getDisplayMetrics().density;
    TextPaint paint = new TextPaint(getPaint());
    paint.setTextSize(largest);
    while (paint.getTextSize() > smallest && !fits(paint, width, height))
      paint.setTextSize(paint.getTextSize() * STEP);
    boolean overflows = !fits(paint, width, height);
    setTextSize(TypedValue.COMPLEX_UNIT_PX, paint.getTextSize());
    // Only what is too long even then, such as the help, scrolls.
    setMovementMethod(overflows ? ScrollingMovementMethod.getInstance() : null);
    scrollTo(0, 0);
  }

  private boolean fits(TextPaint paint, int width, int height) {
    String text = getText().toString();
    for (String word : text.split("[ \n]")) {
      if (paint.measureText(word) > width - 1) return false;
    }
    StaticLayout layout =
        StaticLayout.Builder.obtain(text, 0, text.length(), paint, width)
            .setIncludePad(getIncludeFontPadding())
            .build();
    return layout.getHeight() <= height;
  }
}
