package org.notesight.companion.core;

/** Words, and the language whose voice should say them. */
public final class Phrase {
  public final String words;
  public final String language;

  public Phrase(String words, String language) {
    this.words = words;
    this.language = language;
  }
}
