"""What may be published. Every source and the programme pass through here, and what is in doubt stays private.

- `verdicts` reads what one value says: accepted, rejected, withdrawn, undecided or private.
- `decision_columns` finds the columns of a file that hold decisions.
- `other_files` holds back a paper that another file refuses.
- `gate` lets through the records (each a `candidate`) that may be published, and accounts for the others.
- `private_text` takes e-mail addresses and local paths out of text, and `meetings` takes out ways into meetings.
"""
