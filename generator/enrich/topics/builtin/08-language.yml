version: 1
area: Language and Speech
topics:
  Machine Translation:
    description: Translating text and speech between languages.
    phrases: [machine|speech|simultaneous|language translation, translation quality, back-translation, WMT,
      parallel corpus|sentence, word alignment, post-editing]
    title_phrases: [MT]
    hints: [translation, BLEU, language pair, bilingual, translator]
    acronyms: {NMT: neural machine translation}
    exclude: [image|code|domain translation, rotation and translation, translation invariant|invariance|equivariant]
  Multilingual Language Processing:
    description: Working across languages, dialects and languages with little data.
    phrases: [multi-lingual, cross-lingual, low-resource language, code switching|switched|mixed|mixing, dialect,
      endangered|indigenous|African|Indian|Indic|resourced language, non-English, cross-linguistic]
    hints: [low-resource, mono-lingual, bilingual, across|target|other language, typologically, Arabic, Hindi, cultural]
  Question Answering:
    description: Answering questions from passages, tables, images or knowledge.
    phrases: [question answering|generation, reading comprehension, multi-hop question, SQuAD]
    title_phrases: [answering]
    hints: [question answer, answer, answering question]
    acronyms: {QA: question answering, VQA: visual question answering}
  Information Retrieval:
    description: Searching and ranking, and generation that draws on retrieved text.
    phrases: [information|dense|passage|document|text|generative retrieval, retrieval-augmented, retriever, BM25,
      learning to rank, search engine, web search, re-ranker, query expansion|rewriting|reformulation]
    title_phrases: [retrieval, re-ranking, ranking]
    hints: [retrieved, query, relevant document, ranker, nearest neighbor, retrieve]
    acronyms: {RAG: retrieval-augmented generation}
    exclude: [phase|image|video retrieval]
  Information Extraction:
    description: Finding entities, relations and events in text.
    phrases: [information|relation|event|argument|entity|keyphrase|triple extraction, named entity, co-reference,
      entity linking|recognition|typing|disambiguation|mention, relation classification, event detection]
    hints: [entity, slot filling, sequence labeling, extraction, event type]
    acronyms: {NER: named entity recognition}
  Dialogue:
    description: Systems that converse, and the study of conversation.
    phrases: [dialogue, dialog, conversational, chat-bot, response generation|selection,
      intent detection|classification]
    title_phrases: [conversation]
    hints: [utterance, multi-turn, task-oriented, persona, spoken language understanding]
  Summarization:
    description: Condensing documents, meetings and other long inputs.
    phrases: [summarization, summarizer, abstractive, summary generation]
    hints: [summary, extractive, ROUGE]
    exclude: [in summary, summary statistic]
  Text Generation:
    description: Producing, rewriting and correcting text, and decoding from language models.
    phrases: [text|language|story|paraphrase|poetry generation, data|table to text, text|sentence simplification,
      text style transfer, grammatical error correction, constrained decoding, decoding strategy|algorithm|method,
      spelling|grammar correction, grammar error correction]
    hints: [beam search, decoding, paraphrase, generated text, fluency, non-autoregressive, sequence to sequence, story,
      writing]
    acronyms: {NLG: natural language generation}
  Syntax and Parsing:
    description: The structure of words and sentences, from tokens and morphology to parse trees.
    phrases: [dependency|constituency|semantic|syntactic|discourse|AMR parsing|parser, tree-bank, part of speech,
      grammar induction, universal dependency, word segmentation, POS tagging, context-free grammar, morpheme,
      morphological analysis|inflection|segmentation, tokenization, semantic role, meaning representation, anaphora]
    title_phrases: [parsing, parser, syntactic, syntax, grammar, morphology, tokenizer]
    hints: [morphological, sub-word, tagging]
    exclude: [scene|human|face|video|image parsing, human|scene semantic parsing, grammar error]
  Meaning and Discourse:
    description: The meaning of words, sentences and texts, and embeddings that capture it.
    phrases: [word|sentence|text embedding|representation|vector, word sense, textual entailment|similarity, metaphor,
      lexical semantics|semantic, distributional semantics, discourse relation|structure, WordNet, word2vec, idiom,
      natural|figurative language understanding, semantic change, psycho-linguistic, language acquisition, FrameNet]
    title_phrases: [discourse, lexical, entailment]
    hints: [linguistic, pragmatic, pragmatics, semantic similarity, meaning, verb, negation, lexicon, surprisal]
    acronyms: {NLI: natural language inference}
  Sentiment and Text Classification:
    description: Sorting text by sentiment, emotion, stance or topic.
    phrases: [sentiment, text|document|sentence classification, emotion recognition|detection|classification|cause,
      stance detection, opinion|argument mining, sarcasm, topic model|modeling, latent Dirichlet allocation,
      authorship attribution|verification, essay scoring, affective computing]
    title_phrases: [emotion, stance]
    hints: [emotional, opinion, polarity, humor, argumentative]
  Social Media and Misinformation:
    description: Online communities, false claims, hate speech and their moderation.
    phrases: [social media, misinformation, disinformation, fake news, hate speech, fact checking|verification, rumor,
      content moderation, offensive|abusive language, claim verification, computational social science, propaganda]
    title_phrases: [Twitter, tweet, toxicity]
    hints: [Reddit, toxic, political, news, online community, hateful, meme]
  Speech and Audio:
    description: Recognising and generating speech, music and other sound.
    weight: 1.1
    phrases: [speech, audio, music, musical, speaker verification|recognition|diarization, voice conversion, vocoder,
      sound event|source|separation, spoken language,
      sound generation|synthesis|localization|classification|recognition]
    title_phrases: [acoustic, voice, speaker, spoken, singing]
    hints: [waveform, spectrogram, phoneme, prosody, auditory, sound]
    acronyms: {ASR: automatic speech recognition, TTS: text-to-speech}
    exclude: [part|figure|freedom of speech, hate|counter|free speech, native speaker, sound and complete,
      sound and complete|efficient, sound algorithm|approach|method]
