package org.notesight.companion;

/** Marks a method that checks the Android version before it calls what Android 7 lacks. */
@interface NewerAndroid {}
