extension CardLibrary {
  /// It has no folder, so a preview cannot touch real cards.
  static var preview: CardLibrary { CardLibrary(store: CardStore(folder: nil)) {} }
}
