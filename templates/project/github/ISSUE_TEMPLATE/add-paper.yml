# The workflow inbox.yml turns this issue into a pull request. It finds the answers by their labels, so keep those.
name: Add a paper
description: Suggest a paper for the list.
title: Add a paper
body:
  - type: textarea
    id: ids
    attributes:
      label: arXiv ids or DOIs
      description: Up to ten, one to a line. Their addresses will do too.
      placeholder: "2401.12345"
    validations:
      required: true
  - type: input
    id: category
    attributes:
      label: Category
      description: One of the list's own. Leave it empty to have one suggested.
