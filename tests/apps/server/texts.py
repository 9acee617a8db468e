TEXTS = [
    "Ann sold her van to Bo.  He has not paid.",
    "The buyer shall not:\n(a) copy it;\n(b) sell it.",
    "Big news\n\nZoë 🙂 said that Rome's destruction of Carthage shocked us.",
    "What a day!",
    "Lena, a nurse, is proud of Bo.",
]
