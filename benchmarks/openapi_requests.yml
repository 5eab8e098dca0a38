# Requests in plain language, each with the operation of GitHub's API that answers it.
# A language model wrote them, before the search was written.
open a new issue in a repository: issues_create
list the open pull requests of a repo: pulls_list
merge a pull request: pulls_merge
who am I logged in as: users_get_authenticated
read the contents of a file in a repository: repos_get_content
add a comment to an issue: issues_create_comment
get the latest release: repos_get_latest_release
star a repository: activity_star_repo_for_authenticated_user
which files changed in a pull request: pulls_list_files
search for code: search_code
list the branches of a repository: repos_list_branches
fork a repo: repos_create_fork
re-run a workflow that failed: actions_re_run_workflow_failed_jobs
show the members of an organization: orgs_list_members
delete a repository: repos_delete
add labels to an issue: issues_add_labels
compare two commits: repos_compare_commits
check how much of my rate limit is left: rate_limit_get
create a gist: gists_create
ask someone to review a pull request: pulls_request_reviewers
