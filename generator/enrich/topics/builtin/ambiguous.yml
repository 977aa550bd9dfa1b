# Phrases that name a topic, but mean something else to others who use machine learning, as "navigation" does on the
# web and "clustering" in astronomy. Like title phrases and hints, they count only where the collection bears them out.
[anaphora, assistive, auction, bagging, bench, biometric, Byzantine, centrality, clustering, conformal,
  court, dendrite, dendritic, dexterous, dialog, election, evidential, exoskeleton, gesture, grasping, half-space,
  Langevin, legged, locomotion, manipulator, Metropolis, molecular, navigation, non-monotonic, poisoning,
  precipitation, re-localization, retriever, satellite, self-driving, spiking, stereo, surgical, swarm, tactile,
  tokenization, tracker, tracklet, trojan, voter,
  ASR, CNF, DPO, EBM, HDR, HPO, ICL, KG, LDP, MAB, MPC, MRF, NAS, NMT, PAC, QA, RDF, SSM, TTS, UDA,
  boundary|edge|event detection, collision avoidance, color constancy, image reconstruction, information extraction,
  inverse problem, learned optimizer, query rewriting, light field, quality assessment, random field, scaling law, trajectory prediction]
