package speech

import "letopis/internal/base/text"

// The words that belong to the languages and to no action. None of them may change what
// a sentence says, so there is no "not", "if", "almost" or "without" among them.
var (
	fillers = text.T("a, an, the, my, his, her, its, their, own, please, pls, now, again, then, just, ok, okay",
		"мой, моя, мое, мои, мою, моего, моей, моим, моих, моем, свой, своя, свое, свои, свою, своего, своей, своим, своих, своем, "+
			"пожалуйста, плиз, сейчас, теперь, снова, опять, еще раз, тогда, ну, ладно, ок, итак, просто")
	conjunctions = text.T("and", "и")

	// leadIns may come before any verb, and rollLeadIns before that of an action that rolls.
	leadIns = text.T("will, has, have, going to, gonna, want to, would like to, wanna, try to, tries to, attempt to, let's, lets, let me, "+
		"make, made, do, does, did, use, perform, go for, goes for, declare, activate",
		"буду, будет, хочу, хочет, давай, давайте, пытаться, попытаться, пробовать, пробует, попробовать, попробует, делать, сделать, "+
			"проводить, провожу, провести, проведу, совершать, совершить, выполнять, выполнить, использовать, использует, применять, применить, "+
			"объявлять, заявлять, активировать, активирует")
	rollLeadIns = text.T("roll, roll for, roll to", "кидать, кинуть, кину, бросать, бросить, брошу, бросок, кидать на, бросать на, бросок на")

	// auxiliaries open an English question, and beWords make a passive of most verbs.
	auxiliaries = text.T("is, am, are, was, do, does, did, has, have, will, can, should", "")
	beWords     = text.T("is, am, are, was, i'm", "")

	// A speaker's own sheet, as a subject and as an object.
	selfSubject = text.T("i, i'm, i'll, i've, i'd like to", "я")
	selfObject  = text.T("me", "меня, мне, мной")
	// itself is the subject once more.
	itself = text.T("myself, himself, herself, itself, self", "себя, себе, собой")

	// prepositions may come before an argument that is named by its key, which leaves them nothing to decide.
	prepositions = text.T("with, at, in, on, for, to, by, from, of, using, against, vs, as, into, before",
		"с, со, в, во, на, по, за, из, от, для, против, при, через, перед")
	// ownerMarks may come before a subject that does not open its sentence.
	ownerMarks = text.T("for, of", "у, для")
	// keyLinks may come between a key and its value.
	keyLinks = text.T("of, is, number, no", "в, номер")

	modifierMarks = text.T("with, at", "с, со")
	bonusWords    = text.T("bonus", "бонус")
	penaltyWords  = text.T("penalty", "штраф")
	modifierTails = text.T("to hit, to the roll, to roll, on the roll", "к броску, к попаданию, к атаке, к проверке")
	plusWords     = text.T("plus", "плюс")
	minusWords    = text.T("minus", "минус")
	valueMarks    = text.T("to", "на, до")
	byMarks       = text.T("by", "на")
	toMarks       = text.T("to", "до")

	entryWords = text.T("entry, roll, record", "запись, бросок")
	diceMarks  = text.T("rolled, got", "выпало, выпал, выпали, выпала")
	yesWords   = text.T("yes, on", "да")
	noWords    = text.T("no, off", "нет")

	// negations keep a sentence from being suggested with its last words cut off.
	negations = text.T("not, no, don't, doesn't, didn't, won't, never, if, unless, without", "не, нет, ни, если, бы, без")
)

// numerals are the numbers that people write as words, from 1.
var numerals = []text.Text{
	text.T("one", "один, одна, одно, одну, одного, одной, одним"),
	text.T("two, a couple of", "два, две, двух, двумя, двое, пару"),
	text.T("three", "три, трех, тремя, трое"),
	text.T("four", "четыре, четырех"),
	text.T("five", "пять, пяти"),
	text.T("six", "шесть, шести"),
	text.T("seven", "семь, семи"),
	text.T("eight", "восемь, восьми"),
	text.T("nine", "девять, девяти"),
	text.T("ten", "десять, десяти"),
}
